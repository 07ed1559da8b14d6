"""`{% load tournaments %}`: how a tournament's points are written."""

from django import template
from django.utils.formats import number_format

register = template.Library()


@register.filter
def as_points(points: float) -> str:
    """Two decimals at most, and no trailing zeros: 4, 5.5 or 3.33."""
    return number_format(f"{points:.2f}".rstrip("0").rstrip("."))
