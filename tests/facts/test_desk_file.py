"""The desk file loses no row and no column, however it was saved."""

import pytest

from prestart import PrestartError
from prestart.facts.desk import has_desk_header, read_desk
from prestart.facts.site import Site

HEAD = "id,file,asset,job,work_start\n"
START = "2026-09-17T09:00Z"


def read(folder, text, encoding="utf-8", **site):
    (folder / "desk.csv").write_bytes(text.encode(encoding))
    records = read_desk(folder / "desk.csv", Site(**site))
    return [(each.id, each.file.name, each.asset, each.job, each.work_start) for each in records]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (f"{HEAD}A,a.txt,Pumpe Süd,Weld,{START}", "cp1252"),
        (f"{HEAD}A,a.txt,Pumpe Süd,Weld,{START}".replace(",", "\t"), "utf-16"),
        (f"Permit No.,File name,Asset tag,Job description,Planned start\nA,a.txt,Pumpe Süd,Weld,{START}", "utf-8"),
        (f"sep=;\rDay shift\r\r#;File;Asset;Job;WorkStart;Notes\r1;A.txt;Pumpe Süd;Weld;{START};\r;;;;", "utf-8"),
        (f"{HEAD}A,a.txt,Pumpe Süd,Weld,{START}\n{HEAD}", "utf-8-sig"),
    ],
)
def test_a_desk_file_as_people_save_it(tmp_path, text, encoding):
    ((package, file, *rest),) = read(tmp_path, text, encoding)
    assert (package, file.lower(), *rest) == ("A", "a.txt", "Pumpe Süd", "Weld", START)


def test_a_cell_may_have_a_line_break_or_an_inch_mark(tmp_path):
    rows = read(tmp_path, f'{HEAD}A,a.txt,T-1,"Cut, weld,\nthen grind, paint",{START}\nB,b.txt,T-2,Cap 6" line,{START}')
    assert [row[3] for row in rows] == ["Cut, weld,\nthen grind, paint", 'Cap 6" line']


def test_the_date_and_the_time_may_have_a_column_each(tmp_path):
    assert read(tmp_path, "file,Start date,Start time\na.txt,9/17/2026,9:00")[0][4] == "9/17/2026 9:00"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f'id,file,work_start,job\nA,a.txt,{START},"Restart\nB,b.txt,{START},Overhaul\n', "row 2: a quotation mark"),
        (f'{HEAD}A,a.txt,P-3,"Replace,{START}\nB,b.txt,Main,Dig to collar 6",{START}', "row 2: a quotation mark"),
        (f'id,file,work_start,asset,job\nA,a.txt,{START},"P-3\nB,b.txt,{START},6"', "row 2: a quotation mark"),
        (f'{HEAD}A,a.txt,P-3,"Replace,{START}\nB,folder,Main,"Dig",{START}', "row 2: a quotation mark"),
        (f"A,a.txt,P-3,Weld,{START}\n{HEAD}Z,z.txt,P-4,Weld,{START}", "row 1: it lists a package above the header"),
        (f"id,file,Kit,work_start\nA,a.txt,T-999,{START}", "row 2: the column “Kit” would not be read"),
        (f"id,file,Location,asset,work_start\nA,a.txt,T-9,T-1,{START}", "the column “Location” would not be read"),
        (f"id,file,job,job,work_start\nA,a.txt,Paint,Weld,{START}", "the column “job” would not be read"),
        (f"id,file,,work_start\nA,a.txt,T-999,{START}", "column 3, which has no heading, would not be read"),
        (f"{HEAD}A,a.txt,T-1,Cut, weld,{START}", "row 2: it has more cells than the header"),
        (f"{HEAD}A,a.txt,,,{START}\nA,b.txt,,,{START}", "row 3: the id “A” is used twice"),
        (f"{HEAD}A,a.txt,T-1,Weld,{START}\nB,b.txt,T-2,Ditto but north,{START}", "row 3: its job is “Ditto but north”"),
        (f"{HEAD}A,a.txt,T-1,Weld,{START}\nB,b.txt,〃,Weld,{START}", "row 3: its asset is “〃”"),
        (f"file,start,asset,job\na.txt,{START},Weld on F-9", "row 2: it has fewer cells than the header"),
        (f"file,start,job,asset\na.txt,{START},F-9", "row 2: it has fewer cells than the header"),
        (f"b.json\nfile,start\na.txt,{START}", "row 1: it lists a package above the header"),
        (f'file,start,job\na.txt,{START},"Paint\nb.txt;9:00;Fix 6"', "row 2: a quotation mark"),
        (f"All times Eastern\nfile,start\na.txt,{START}", "names no known time zone"),
        ("Printed 06:00 UTC\nfile,start\na.txt,2026-09-17 09:00", "may or may not be in the zone"),
        ("PK\x03\x04\x00", "save it as CSV"),
        ("id,file,Kick-off\nA,a.txt,9:00", "the header (id, file, Kick-off) has no column work_start"),
    ],
)
def test_what_would_be_lost_is_refused_by_name(tmp_path, text, said):
    with pytest.raises(PrestartError) as error:
        read(tmp_path, text)
    assert said in str(error.value)


def test_a_site_may_name_columns_to_pass_over(tmp_path):
    text = f"id,file,Crew,Location,Equipment,start\nA,a.txt,Blue,Yard,T-1,{START}"
    assert read(tmp_path, text, pass_over={"desk": ["crew", "Location"]}) == [("A", "a.txt", "T-1", "", START)]


def test_a_dropped_file_is_a_desk_file_only_by_its_header():
    assert has_desk_header("Day shift\nPermit;File name;Start time\n")
    assert has_desk_header("sep=;\nFile name;Start;Job\na.json;9/17/2026 9:00;Fix\n")
    assert not has_desk_header("Document,Start\nRescue plan,2026-09-17 09:00\n")
    assert not has_desk_header("Ref,Document,Date\nRP-1,Rescue plan,2026-09-17\n")
