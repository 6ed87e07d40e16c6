<?xml version="1.0" encoding="UTF-8"?>
<Extract works="Varnapur Steel">
  <Record table="Clearance">
    <Field name="Clearance No">SC-4643</Field>
    <Field name="Shop Equipment">Pipe rack, bay 16</Field>
    <Field name="Job Particulars">Weld a bracket on the top tier</Field>
    <Field name="With Effect From">2027-05-24T13:00:00+05:30</Field>
    <Field name="Upto">2027-05-24T22:00:00+05:30</Field>
  </Record>
  <Record table="Job Nature"><Field name="Nature">Gas cutting and welding</Field></Record>
  <Record table="Job Nature"><Field name="Nature">Height job</Field></Record>
  <Record table="Gas Analysis">
    <Field name="Constituent">Explosive gas</Field>
    <Field name="Found">0.5 % LEL</Field>
    <Field name="Done At">2027-05-24T14:21:00+05:30</Field>
  </Record>
  <Record table="Annexures">
    <Field name="Annexure">Fire watcher deputation</Field>
    <Field name="Memo No">FWD-3273</Field>
    <Field name="Valid Upto"></Field>
    <Field name="Position">Submitted</Field>
  </Record>
  <Record table="Annexures">
    <Field name="Annexure">Spark arrest screen checklist</Field>
    <Field name="Memo No">SAS-7729</Field>
    <Field name="Valid Upto"></Field>
    <Field name="Position">Submitted</Field>
  </Record>
  <Record table="Annexures">
    <Field name="Annexure">Fall protection scheme</Field>
    <Field name="Memo No">FPS-1188</Field>
    <Field name="Valid Upto"></Field>
    <Field name="Position">Submitted</Field>
  </Record>
  <Record table="Annexures">
    <Field name="Annexure">Lifeline anchor fitness certificate</Field>
    <Field name="Memo No">LAF-6474</Field>
    <Field name="Valid Upto">2027-09-29</Field>
    <Field name="Position">Submitted</Field>
  </Record>
  <Record table="Sanctions">
    <Field name="Officer">Jonah Tolland</Field>
    <Field name="Designation">Shift in-charge</Field>
    <Field name="Towards">Gas cutting and welding</Field>
    <Field name="Sanction">Accorded</Field>
    <Field name="Done At">2027-05-24T14:29:00+05:30</Field>
  </Record>
  <Record table="Sanctions">
    <Field name="Officer">Sanjay Ibekwe</Field>
    <Field name="Designation">Safety officer</Field>
    <Field name="Towards">Height job</Field>
    <Field name="Sanction">Accorded</Field>
    <Field name="Done At">2027-05-24T14:38:00+05:30</Field>
  </Record>
</Extract>
