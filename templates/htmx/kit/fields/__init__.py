"""A field for each type of value. macros/inputs.html draws them."""

from kit.fields.base import Field, Keep, KeepOthers
from kit.fields.choice import Boolean, MultiSelect, Select, Tags
from kit.fields.nested import Group, List, Map, Union, Variant
from kit.fields.relation import Choices, Relation, entered
from kit.fields.text import Date, Json, Number, Text, Upload

__all__ = [
    "Boolean",
    "Choices",
    "Date",
    "Field",
    "Group",
    "Json",
    "Keep",
    "KeepOthers",
    "List",
    "Map",
    "MultiSelect",
    "Number",
    "Relation",
    "Select",
    "Tags",
    "Text",
    "Union",
    "Upload",
    "Variant",
    "entered",
]
