<?xml version="1.0" encoding="UTF-8"?>
<Extract works="Varnapur Steel">
  <Record table="Clearance">
    <Field name="Clearance No">SC-9498</Field>
    <Field name="Shop Equipment">Air receiver AR-8</Field>
    <Field name="Job Particulars">Unbolt and hoist off the relief valve</Field>
    <Field name="With Effect From">2027-06-27T10:00:00+05:30</Field>
    <Field name="Upto">2027-06-27T18:00:00+05:30</Field>
  </Record>
  <Record table="Job Nature"><Field name="Nature">Pressure line job</Field></Record>
  <Record table="Job Nature"><Field name="Nature">Crane handling</Field></Record>
  <Record table="Shutdowns">
    <Field name="Point">BV-288</Field>
    <Field name="Utility">Pressure</Field>
    <Field name="Particulars">upstream block</Field>
    <Field name="Present Position">Charged</Field>
  </Record>
  <Record table="Shutdowns">
    <Field name="Point">BV-291</Field>
    <Field name="Utility">Pressure</Field>
    <Field name="Particulars">bypass</Field>
    <Field name="Present Position">Positively isolated</Field>
  </Record>
  <Record table="Annexures">
    <Field name="Annexure">Depressurising and draining memo</Field>
    <Field name="Memo No">DAD-9092</Field>
    <Field name="Valid Upto"></Field>
    <Field name="Position">Submitted</Field>
  </Record>
  <Record table="Annexures">
    <Field name="Annexure">Rigging scheme</Field>
    <Field name="Memo No">RS-1405</Field>
    <Field name="Valid Upto"></Field>
    <Field name="Position">Submitted</Field>
  </Record>
  <Record table="Annexures">
    <Field name="Annexure">Tools and tackles fitness certificate</Field>
    <Field name="Memo No">TAT-3572</Field>
    <Field name="Valid Upto">2028-03-05</Field>
    <Field name="Position">Submitted</Field>
  </Record>
  <Record table="Sanctions">
    <Field name="Officer">Ines Kovalik</Field>
    <Field name="Designation">Shift in-charge</Field>
    <Field name="Towards">Pressure line job + Crane handling</Field>
    <Field name="Sanction">Accorded</Field>
    <Field name="Done At">2027-06-27T12:04:00+05:30</Field>
  </Record>
</Extract>
