"""The kinds of variable. To add one, write its file and list it here.

The config needs them before anything is read, so each imports its readers and its analyses only when it uses them.
"""

from interjuge.core.kind import Kind
from interjuge.kinds.categorical import NOMINAL, ORDINAL
from interjuge.kinds.continuous import CONTINUOUS
from interjuge.kinds.multilabel import MULTILABEL
from interjuge.kinds.spans import SPANS

KINDS: dict[str, Kind] = {kind.key: kind for kind in (NOMINAL, ORDINAL, CONTINUOUS, MULTILABEL, SPANS)}
