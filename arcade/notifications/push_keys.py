"""The keys that sign pushes (VAPID).

Each is derived from one of the site's secret keys. So every process has the same one, a backup brings it
along, and there is no other secret for an operator to keep.
"""

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

_ORDER_OF_P256 = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551


def _derived_from(secret: str) -> ec.EllipticCurvePrivateKey:
    number = int.from_bytes(salted_hmac("web push", "", secret, algorithm="sha512").digest())
    return ec.derive_private_key(number % (_ORDER_OF_P256 - 1) + 1, ec.SECP256R1())


def _public(key: ec.EllipticCurvePrivateKey) -> str:
    point = key.public_key().public_bytes(
        serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    )
    return urlsafe_base64_encode(point)


def public_key() -> str:
    """The key that a browser subscribes with."""
    return _public(_derived_from(settings.SECRET_KEY))


def private_key_of(public: str) -> ec.EllipticCurvePrivateKey | None:
    """The key that signs for a subscription, or None if the site no longer has it."""
    keys = map(_derived_from, [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS])
    return next((key for key in keys if _public(key) == public), None)
