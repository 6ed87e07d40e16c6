<?xml version="1.0" encoding="UTF-8"?>
<Extract works="Varnapur Steel">
  <Record table="Clearance">
    <Field name="Clearance No">SC-4963</Field>
    <Field name="Shop Equipment">Old dosing line, plot 40</Field>
    <Field name="Job Particulars">Dig out contaminated ground</Field>
    <Field name="With Effect From">2027-12-27T08:00:00+05:30</Field>
    <Field name="Upto">2027-12-27T18:00:00+05:30</Field>
  </Record>
  <Record table="Job Nature"><Field name="Nature">Earth cutting</Field></Record>
  <Record table="Job Nature"><Field name="Nature">Toxic chemical job</Field></Record>
  <Record table="Gas Analysis">
    <Field name="Constituent">Toxic gas H2S</Field>
    <Field name="Found">0 ppm</Field>
    <Field name="Done At">2027-12-27T11:02:00+05:30</Field>
  </Record>
  <Record table="Annexures">
    <Field name="Annexure">Underground utility clearance survey</Field>
    <Field name="Memo No">UUC-1785</Field>
    <Field name="Valid Upto">2028-08-08</Field>
    <Field name="Position">Submitted</Field>
  </Record>
  <Record table="Annexures">
    <Field name="Annexure">Shoring drawing</Field>
    <Field name="Memo No">SD-6780</Field>
    <Field name="Valid Upto"></Field>
    <Field name="Position">Submitted</Field>
  </Record>
  <Record table="Annexures">
    <Field name="Annexure">MSDS copy</Field>
    <Field name="Memo No">MC-2271</Field>
    <Field name="Valid Upto"></Field>
    <Field name="Position">Submitted</Field>
  </Record>
  <Record table="Sanctions">
    <Field name="Officer">Rhona Rasmussen</Field>
    <Field name="Designation">Shift in-charge</Field>
    <Field name="Towards">Earth cutting + Toxic chemical job</Field>
    <Field name="Sanction">Accorded</Field>
    <Field name="Done At">2027-12-27T11:15:00+05:30</Field>
  </Record>
  <Record table="Notings"><Field name="Noting">Client has pulled the plug on the whole thing. Keep this for the file only.</Field></Record>
</Extract>
