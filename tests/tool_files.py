"""Small files in other tools' formats, made up for the tests."""

import json
import re

from annotator.core.spans import SECOND
from annotator.formats.annotations import read_annotations

ELAN = """<?xml version="1.0" encoding="UTF-8"?>
<ANNOTATION_DOCUMENT AUTHOR="Cora">
<HEADER TIME_UNITS="milliseconds">
 <MEDIA_DESCRIPTOR MEDIA_URL="file:///C:/exams/sound.wav" MIME_TYPE="audio/x-wav" TIME_ORIGIN="9"/>
 <MEDIA_DESCRIPTOR MEDIA_URL="file:///C:/exams/exam%201.mp4" MIME_TYPE="video/mp4" TIME_ORIGIN="500"/>
</HEADER>
<TIME_ORDER>
 <TIME_SLOT TIME_SLOT_ID="t1" TIME_VALUE="1000"/><TIME_SLOT TIME_SLOT_ID="t2"/><TIME_SLOT TIME_SLOT_ID="t3"/>
 <TIME_SLOT TIME_SLOT_ID="t4" TIME_VALUE="4000"/><TIME_SLOT TIME_SLOT_ID="t5"/>
</TIME_ORDER>
<TIER TIER_ID="quality" PARENT_REF="parts">
 <ANNOTATION><REF_ANNOTATION ANNOTATION_ID="a6" ANNOTATION_REF="a3">
  <ANNOTATION_VALUE>shallow</ANNOTATION_VALUE></REF_ANNOTATION></ANNOTATION>
 <ANNOTATION><REF_ANNOTATION ANNOTATION_ID="a7" ANNOTATION_REF="a7"/></ANNOTATION>
</TIER>
<TIER TIER_ID="compressions" ANNOTATOR="Ann">
 <ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a1" TIME_SLOT_REF1="t1" TIME_SLOT_REF2="t4"/></ANNOTATION>
 <ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a5" TIME_SLOT_REF1="t4" TIME_SLOT_REF2="t5"/></ANNOTATION>
</TIER>
<TIER TIER_ID="parts" PARENT_REF="compressions">
 <ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a2" TIME_SLOT_REF1="t1" TIME_SLOT_REF2="t2"/></ANNOTATION>
 <ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a3" TIME_SLOT_REF1="t2" TIME_SLOT_REF2="t3"/></ANNOTATION>
 <ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a4" TIME_SLOT_REF1="t3" TIME_SLOT_REF2="t4"/></ANNOTATION>
</TIER>
</ANNOTATION_DOCUMENT>
"""
ELAN_ROWS = (
    '"#file:///exams/a.mp4 -- offset: 0, duration: 00:01:00.000 / 60.000 / 60000, ms per sample: 40.0"\n\n'
    "steps\tP1\t00:00:01.500\t1.5\t00:00:04.000\t4.0\t00:00:02.500\t2.5\tcheck\n"
    "breaths\t\t00:00:05.000\t5.0\t00:00:06.250\t6.25\t00:00:01.250\t1.25\t\n"
)
ELAN_COLUMNS = (
    "Begin Time - msec\tEnd Time - msec\tDuration - msec\tsteps\tquality\tFile\n"
    "1500\t4000\t2500\tcheck\tgood\ta.eaf\n5000\t6250\t1250\t\tpoor\tb.eaf\n"
)
ANVIL = """<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE annotation SYSTEM "annotation.dtd">
<annotation><head><video src="C:\\exams\\a.mp4"/><info key="coder">Zoë</info></head><body>
<track name="cycle" type="span" ref="steps"><el index="0" start="0" end="1"/>
 <el index="1" start="0" end="7"/></track>
<track name="steps" type="primary">
 <el index="0" start="1.5" end="4"><attribute name="hand">left</attribute>
  <attribute name="step">check</attribute><comment>late</comment></el>
 <el index="1" start="5" end="9"><attribute name="breaths">true</attribute></el>
</track>
<track name="shock" type="primarypoint"><el index="0" time="7.25"/></track>
<track name="quality" type="singleton" ref="steps"><el index="0" ref="1"/></track>
<track name="half" type="subdivision" ref="steps">
 <el-group ref="1"><el index="0"/><el index="1" start="6"/></el-group></track>
</body></annotation>
"""
BORIS = json.dumps(
    {
        "behaviors_conf": {
            "0": {"code": "press", "type": "State event"},
            "1": {"code": "shock", "type": "Point event"},
        },
        "observations": {
            "first": {
                "file": {"1": ["/exams/a.mp4", "/exams/b.mp4"], "2": ["side.mp4"]},
                "media_info": {"length": {"/exams/a.mp4": 10.0, "/exams/b.mp4": 20.0}},
                "time offset": 100,
                "independent_variables": {"Observer": "Ann"},
                "events": [
                    [101.5, "", "press", "deep", "good"],
                    [104, "", "press", "deep", "", 100],
                    [109, "", "press", "", ""],
                    [111, "", "press", "", ""],
                    [112.25, "student", "shock", "None", ""],
                    [113, "", "sing", "", ""],
                    [114, "", "press", "", ""],
                ],
            }
        },
    }
)
BORIS_TABULAR = """\
Observation id,Source,Time offset (s),Media duration (s),Subject,Behavior,Behavior type,Time
one,player #1:a.mp4;b.mp4|player #2:side.mp4,1,10.000;20.000|30.000,,press,START,2.500
one,player #1:a.mp4;b.mp4|player #2:side.mp4,1,10.000;20.000|30.000,,press,STOP,5.000
one,player #1:a.mp4;b.mp4|player #2:side.mp4,1,10.000;20.000|30.000,,shock,POINT,13.250
one,player #1:a.mp4;b.mp4|player #2:side.mp4,1,10.000;20.000|30.000,,press,STOP,14.000
"""
BORIS_AGGREGATED = """Observation id,Media file,Total length,Subject,Behavior,Behavior type,Start (s),Stop (s)
by Ann,a.mp4,60.000,No focal subject,press,STATE,1.500,4.000
by Ben,a.mp4,60.000,No focal subject,shock,POINT,2.000,NA
by Ben,a.mp4,60.000,No focal subject,press,STATE,3.000,UNPAIRED
"""
_RANGE = {
    "value": {"ranges": [{"start": 1, "end": 10}, {"start": 21, "end": 21}], "timelinelabels": ["press"]}
}
LABEL_STUDIO = json.dumps(
    [
        {
            "id": 7,
            "data": {"video": "/data/upload/3/0a1b2c3d-exam%201.mp4"},
            "annotations": [
                {"completed_by": 2, "result": [_RANGE, {"value": {"choices": ["pass"]}}]},
                {"completed_by": 3, "was_cancelled": True, "result": [_RANGE]},
                {
                    "completed_by": {"email": "ben@example.org"},
                    "result": [{"original_length": 9, "value": {"start": 1.5, "end": 4, "labels": ["call"]}}],
                },
            ],
            "predictions": [{"result": [_RANGE]}],
        }
    ]
)
WEBVTT = """WEBVTT

STYLE
::cue { color: lime }

first
00:01.500 --> 00:04.000 align:start
<v Nurse><b>Check</b> &amp;
call</v>
01:00:05.000 --> 01:00:06.000
Breaths

stray words

00:09.000 --> 00:08.000
Backwards
"""
SRT = "1\n00:00:01,500 --> 00:00:04,000\n<i>SpO2</i> <90\n2\n00:00:05,000 --> 00:00:06,000\n30\n\n3\n"
PHASES = "Frame\tPhase\n0\tPreparation\n25\tPreparation\n50\tClipping\n75\tPreparation\n"

SAMPLES = {
    "elan": ELAN,
    "elan rows": ELAN_ROWS,
    "elan columns": ELAN_COLUMNS,
    "anvil": ANVIL,
    "boris": BORIS,
    "boris tabular": BORIS_TABULAR,
    "boris aggregated": BORIS_AGGREGATED,
    "label studio": LABEL_STUDIO,
    "webvtt": WEBVTT,
    "srt": SRT,
    "phases": PHASES,
}


def read(folder, content, fps=None):
    """The file has no suffix, so that only its content can tell its format."""
    path = folder / "work"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_annotations(path, fps)


def spans(found):
    return [(each.step, each.start / SECOND, each.end / SECOND) for each in found.segments]


def whose(found):
    return [(each.video, each.rater) for each in found.segments]


def mutated(data, random):
    """A few cuts, copies and awkward insertions."""
    awkward = [
        *(b"", b"\n", b"\t", b'"', b"-", b"<", b"&", b",", b"\0", b"\xff", b"null", b"[]", b"{}", b"NaN"),
        *(b"1e99", b"9" * 5000, b"\\ud800", b"-->", b"&#xD800;", "²３".encode(), b"0", b":", b"true"),
    ]
    pieces = rb"[\w.]+", rb'"[^"\n]*"|[0-9.]+', rb"\[[^][]*\]|\{[^{}]*\}|<[^<>]*/>", rb".+\n"
    for _ in range(random.randint(1, 4)):
        words = [match.span() for match in re.finditer(random.choice(pieces), data)]
        at = random.randrange(len(data) + 1)
        start, end = random.choice(words) if words and random.random() < 0.8 else (at, at + 1)
        other = data[slice(*random.choice(words))] if words else b""
        data = data[:start] + (other if random.random() < 0.5 else random.choice(awkward)) + data[end:]
    return data
