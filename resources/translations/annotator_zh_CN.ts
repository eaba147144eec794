<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
<name>annotator</name>
<message>
<location filename="../../annotator/core/words.py" />
<source>, </source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/core/words.py" />
<source>{others} and {last}</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/inference/runner.py" />
<source>{n} answers</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/release/diff.py" />
<source>{n} videos</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/release/evaluate.py" />
<source>{n} predictions</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/release/evaluate.py" />
<source>{n} rationales</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/release/published/questions.py" />
<source>{n} questions</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/release/report/methods.py" />
<source>{n} steps</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/release/report/methods.py" />
<source>{n} sites</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/release/report/methods.py" />
<source>{n} raters</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/release/report/methods.py" />
<source>{n} subjects</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/release/report/methods.py" />
<source>{n} assessments</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/release/report/methods.py" />
<source>{n} practice videos</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/release/report/methods.py" />
<source>{n} days</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/release/report/methods.py" />
<source>{n} repeats</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/release/report/methods.py" />
<source>{n} randomly drawn answers</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/release/standings_tables.py" />
<source>{n} such steps</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/study/checking.py" />
<source>{n} faults</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/study/packets/sending.py" />
<source>{n} submitted videos</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/study/packets/sending.py" />
<source>{n} unfinished videos</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/study/packets/sending.py" />
<source>{n} decisions</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/study/packets/writing.py" />
<source>{n} video files</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/study/privacy.py" />
<source>{n} proposed faces</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/study/releasing.py" />
<source>{n} videos are</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/study/releasing.py" />
<source>{n} subjects are</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/study/releasing.py" />
<source>{n} videos have</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/ui/agreement/case_list.py" />
<source>{n} cases</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/ui/desktop.py" />
<source>Reading the packet</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/ui/language.py" />
<source>{name} is set on this computer, and overrides your choice.</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/ui/language.py" />
<source>The Chinese was translated by a model, and no clinician has reviewed it. Releases and exported reports are always in English.</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/ui/language.py" />
<source>OK</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/ui/leaderboard/page.py" />
<source>{n} final videos</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/ui/leaderboard/page.py" />
<source>{n} others</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/ui/models/runs_page.py" />
<source>{n} frames</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/ui/privacy/screen.py" />
<source>{n} possible faces</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/ui/privacy/tools.py" />
<source>{n} key positions</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/ui/quality/screen.py" />
<source>{n} agreed answers</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/ui/release/screen.py" />
<source>{n} keyframe sets</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/ui/release/screen.py" />
<source>{n} mentions</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/ui/setup/rubrics.py" />
<source>{n} submitted assessments</source>
<translation type="unfinished" />
</message>
<message>
<location filename="../../annotator/ui/team/packet_intake.py" />
<source>{n} more answers</source>
<translation type="unfinished" />
</message>
</context>
</TS>
