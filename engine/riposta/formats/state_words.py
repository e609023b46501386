"""A fighter's state as the game master set it, in the words of its schema."""

from typing import Any

from riposta.core.events import Json
from riposta.formats.schemas import annotation, resolved
from riposta.locales import translate


def worded_state(state: Json, ruleset: str, lang: str) -> Json:
    worded: Json = _worded(state, resolved(ruleset, "fighter"), lang)
    return worded


def _worded(value: Any, schema: Json, lang: str) -> Any:
    if isinstance(value, bool):
        return translate("table.yes" if value else "table.no", lang)
    if isinstance(value, dict) and value:
        fields = {key: schema.get("properties", {}).get(key, {}) for key in value}
        return {
            annotation(f, "title", lang) or key: _worded(value[key], f, lang) for key, f in fields.items()
        }
    if isinstance(value, list) and value:
        return [_worded(item, schema.get("items", {}), lang) for item in value]
    return schema.get("x-labels", {}).get(str(value), {}).get(lang) or (value if value or value == 0 else "–")
