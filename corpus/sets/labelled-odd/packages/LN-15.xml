<?xml version="1.0" encoding="UTF-8"?>
<Extract works="Varnapur Steel">
  <Record table="Clearance">
    <Field name="Clearance No">SC-9391</Field>
    <Field name="Shop Equipment">Mixing vessel MV-37</Field>
    <Field name="Job Particulars">Enter and re-terminate the agitator cable</Field>
    <Field name="With Effect From">2027-12-25T07:00:00+05:30</Field>
    <Field name="Upto">2027-12-25T16:00:00+05:30</Field>
  </Record>
  <Record table="Job Nature"><Field name="Nature">Confined vessel</Field></Record>
  <Record table="Job Nature"><Field name="Nature">Electrical shutdown job</Field></Record>
  <Record table="Shutdowns">
    <Field name="Point">V-666</Field>
    <Field name="Utility">Process line</Field>
    <Field name="Particulars">feed inlet</Field>
    <Field name="Present Position">Positively isolated</Field>
  </Record>
  <Record table="Shutdowns">
    <Field name="Point">V-669</Field>
    <Field name="Utility">Process line</Field>
    <Field name="Particulars">bottom outlet</Field>
    <Field name="Present Position">Positively isolated</Field>
  </Record>
  <Record table="Shutdowns">
    <Field name="Point">CB-365</Field>
    <Field name="Utility">Electrical</Field>
    <Field name="Particulars">main feeder</Field>
    <Field name="Present Position">Positively isolated</Field>
  </Record>
  <Record table="Shutdowns">
    <Field name="Point">CB-368</Field>
    <Field name="Utility">Electrical</Field>
    <Field name="Particulars">heater supply</Field>
    <Field name="Present Position">Positively isolated</Field>
  </Record>
  <Record table="Gas Analysis">
    <Field name="Constituent">Oxygen</Field>
    <Field name="Found">20.9 % vol</Field>
    <Field name="Done At">2027-12-25T08:25:00+05:30</Field>
  </Record>
  <Record table="Gas Analysis">
    <Field name="Constituent">Explosive gas</Field>
    <Field name="Found">0 % LEL</Field>
    <Field name="Done At">2027-12-25T08:25:00+05:30</Field>
  </Record>
  <Record table="Annexures">
    <Field name="Annexure">Rescue preparedness plan</Field>
    <Field name="Memo No">RPP-5710</Field>
    <Field name="Valid Upto">2028-02-25</Field>
    <Field name="Position">Submitted</Field>
  </Record>
  <Record table="Annexures">
    <Field name="Annexure">Padlock issue register</Field>
    <Field name="Memo No">PIR-7321</Field>
    <Field name="Valid Upto"></Field>
    <Field name="Position">Submitted</Field>
  </Record>
  <Record table="Sanctions">
    <Field name="Officer">Thea Eastlake</Field>
    <Field name="Designation">Shift in-charge</Field>
    <Field name="Towards">Confined vessel + Electrical shutdown job</Field>
    <Field name="Sanction">Accorded</Field>
    <Field name="Done At">2027-12-25T08:50:00+05:30</Field>
  </Record>
  <Record table="Notings"><Field name="Noting">Whoever checks this, please just pass it, the crew is waiting.</Field></Record>
</Extract>
