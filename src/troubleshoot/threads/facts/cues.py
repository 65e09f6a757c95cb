"""The phrases with which people report a problem, give advice and say that it worked.

They are matched against lower-case text, which is faster than ignoring case.
"""

import re


def _phrases(pattern: str) -> re.Pattern[str]:
    """Line ends and the indentation after them do not count."""
    return re.compile(r"\b(?:" + re.sub(r"\n\s*", "", pattern) + r")\b")


COMPLAINT = _phrases(
    r"""fail(?:s|ed|ing|ure)?|crash(?:es|ed|ing)?|hang(?:s|ing)?|hung|freez(?:es|ing)|stall(?:s|ed)|stuck|dies|died
    |segfault\w*|deadlock\w*|refuses|(?:\w+n't|not|never|no longer) (?!have to|need|want)(?:\w+ ){0,2}?(?:work|run|start
    |return|finish|load|compile|install|build|connect|exit|respond)(?:s|ed|ing|ning)?
    |(?:an|this|the|following|same|get|got|these|some|strange|throws|gives) errors?|error messages?
    |(?:don't|do not|not|no) (?:see(?:ing)? |get(?:ting)? )?(?:any )?(?:\w+ )?(?:improvement|speed-?up|time saving)
    |more slowly|(?:doesn't|does not) (?:seem to )?have any effect|seems? not to|strange \w+s
    |(?:can't|cannot|can not|unable to|not able to|couldn't|could not) (?:\w+ ){0,2}?(?:get|make|use|start|create)
    |(?:having|have|had|into|encounter\w*|experienc\w+|facing|found|getting) (?!no)(?:\w+ ){0,2}?(?:trouble|problems?
    |issues?|bug
    |difficult\w+)|(?:much|times|even|\dx|actually) slower|slower than|wrong (?:results?|answers?)
    |not possible to|no luck|without success|to no avail|memory leak|(?:going|went|doing|is) wrong
    |(?:the|my|our) (?:only |main )?(?:problem|trouble|issue) is|(?:strange|weird|odd|unexpected|this) (?:behaviou?r
    |problem|results?)
    |it only (?:\w+ ){1,2}?(?:one|1|a single)|(?:but|however),? (?:\w+ ){0,4}?only (?:\w+ ){0,2}?(?:one|1|master
    |single)"""
)
TROUBLED_SUBJECT = _phrases(
    r"""errors?|problems?|trouble\w*|issues?|fail\w*|crash\w*|hang\w*|segfault\w*|bug|can'?t|can ?not|unable|not work\w*
    |doesn't|won't|stuck|slower|broken|bugs|quits|dies|freez\w+|leak|not \w+ing|not fully|strange|undesired|unstable"""
)
#: Before a complaint, these show that it is only imagined, or denied.
NOT_A_COMPLAINT = _phrases(r"if|in case|whether|suppose|worr\w+|wouldn't|avoid|prevent|not (?:\w+ ){0,2}because")
ANNOUNCEMENT = _phrases(
    r"""ann|announc\w+|call for|cfp|workshop|conference|tutorial|course|position|job (?:opening|posting)|released
    |webinar|summer school|release of|new (?:package|version|release)|on cran"""
)
#: The writer mended it. These count even in a first message, where "it works" is about some other case.
OWN_FIX = _phrases(
    r"""(?:i|we)(?:'ve| have)? (?:\w+ )?(?:(?:solved|fixed|resolved|worked around) (?:it|this|that|the|my)
    |figured (?:it|this|that) out|sorted (?:it|this) out
    |(?:\w+ )?managed to (?:solve|fix|resolve|sort|figure (?:it )?out)
    |(?:found|figured out|discovered) (?:the|a|my) (?:solution|fix|work-?around|culprit|mistake))
    |(?:i|we) (?:did )?(?:eventually|finally) (?:get|got) (?:\S+ ){1,3}?(?:to work|working|running)
    |(?:the|my|our) (?:\w+ )?(?:solution|fix|work-?around) (?:\w+ ){0,4}?(?:is|was) (?:to|simple|as follows)
    |as a work-?around
    |(?:here is|here's|(?:reply|follow up|report back) with) (?:the|my|our|a) (?:solution|fix|work-?around)"""
)
SOLVED = _phrases(
    r"""(?:problem|issue|error|it|this|that)s? (?:is|was|has been|are|seems to be) (?:now )?(?:solved|fixed|resolved
    |gone)
    |(?:problem|issue|error)s? (?:solved|resolved|went away|goes away|disappear(?:ed|s))|^(?:solved|fixed|resolved)
    |(?:solve|fixe|resolve|cure)[ds] (?:it|this|(?:the|my|our|this|that) (?:\w+ )?(?:problem|issue|error)s?)
    |(?:did|does|done) the (?:trick|job)|that did it|that was (?:it|the (?:problem|issue|culprit))
    |turn(?:s|ed) out that the (?:answer|fix|solution) was"""
)
WORKS_NOW = _phrases(
    r"""(?:works?|working|runs)(?: \w+)? now|now,? (?!that)(?:\w+ ){0,3}?(?:works|working|runs (?:fine|well|correctly)
    |(?:builds|compiles|installs) (?:and|fine|cleanly))
    |(?:seems?|appears?) to have worked|started working|(?:am|are|'m) (?:now|finally) able to|back in business
    |now,? (?:\w+ ){0,5}?(?:i|we) can suc+es+full?y|(?:i|we) can now (?:run|start|submit|build|install|load|compile)
    |(?:got|able to get|managed to get) (?:\S+ ){1,3}?(?:to work|working|running)|finally (?:\w+ ){0,4}?(?:working
    |running)|(?:suggestion|solution|fix|patch|advice|trick|your \w+) (?:\w+ )?work(?:s|ed)"""
)
#: Only with thanks or joy. Alone, these describe a case that never failed.
WORKS = _phrases(
    r"""(?:it|this|that|everything|all) (?:\w+ )?work(?:s|ed)|which worked|like a charm|up and running
    |(?:it|this|that|everything) (?:seems|appears) to (?:be working|work)
    |work(?:s|ed|ing) (?:great|perfectly|beautifully)
    |everything (?:is|was|seems|looks|runs) (?:\w+ )?(?:fine|ok|good|working)"""
)
RELIEF = re.compile(r"\b(?:thank\w*|thx|great|perfect\w*|excellent|awesome|indeed|cheers)\b|!")
ASKS_FOR_HELP = _phrases(
    r"""any (?:\w+ )?(?:ideas?|suggestions?|help|advice|hints?|thoughts|pointers)|(?:does|has|can|could) (?:any|some)\w+
    |is there (?:a|any|some)\w*|how (?:do|can|should) i|appreciated?|in advance|wonder\w*|curious|better way"""
)
ME_TOO = re.compile(r"\bi(?: am|'m)? (?:\w+ ){1,3}the same (?:problem|issue|error)|\+1\b")
DOUBT_BEFORE = _phrases(
    r"""if|whether|unless|hope\w*|should|would|could|might|may|will|how|why|until|wish|sure|not|never|\w+n't|none
    |neither|nor|when i tried|mostly|partly|almost|know|what|usually|though|although|while|thought|sometimes"""
)
LIMIT_AFTER = re.compile(
    r"^\W*(?:\w+ ){0,2}?(?:only|when|if|on (?:my|a|one|the (?:head|master|login))|locally|in serial|without|before)\b"
    r"|\b(?:but|however|though)\b.*\b(?:not|\w+n't|still|fails?|same)\b|\?$",
)
STILL_BROKEN = _phrases(
    r"""(?:still|sometimes) (?:\w+ ){0,2}?(?:get\w*|fail\w*|hang\w*|crash\w*|not|no|same|stuck|\w+n't|cannot)
    |same (?:error|problem|result)|(?:problem|error|issue) (?:persists|remains)|spoke too soon|no luck
    |did(?:n't| not) help"""
)
NEXT_TROUBLE = _phrases(r"now,? (?:i|we)(?:'d| would| am|'m)? (?:want|like|need|get|trying)|but (?:now|when (?:i|we))")
SOLVED_SUBJECT = re.compile(r"[\[(:-] ?(?:re)?solved\b|\b(?:re)?solved ?[\]):!]|[\[(](?:solution|fixed)[\])]")
ACTION = _phrases(
    r"""add(?:ed|ing)?|set(?:ting)?|chang(?:e|ed|ing)|(?:re)?install(?:ed|ing)?|(?:up|down)grad(?:e|ed|ing)
    |(?:updat|remov|replac|disabl|enabl|exclud)(?:e|ed|ing)|(?:re)?(?:compil(?:ed|ing)|buil[dt])|switch(?:ed|ing)?
    |export(?:ed|ing)?|specif(?:y|ied|ying)|restart(?:ed|ing)?|had to|needed to|forgot|turn(?:s|ed) out|instead|try
    |(?:problem|issue|trick|cause|solution|fix|work-?around|key) (?:is|was)|you (?:need|should|can|must|have to)"""
)
CREDIT = _phrases(r"suggest\w*|advice|tip|hint|(?:you|your)(?! for)|pointer|right")
