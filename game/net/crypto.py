"""The cryptography of one connection."""

import hmac
import unicodedata
from itertools import count

from cryptography.exceptions import InvalidSignature, InvalidTag
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from . import HOST
from .errors import MalformedMessage


def public_key(secret: bytes) -> bytes:
    """The key that identifies a seat. Only the owner of `secret` can sign for it."""
    return Ed25519PrivateKey.from_private_bytes(secret).public_key().public_bytes_raw()


class Channel:
    """Encrypts and decrypts messages in order. A signature or a proof holds for this connection alone."""

    def __init__(self, role: int, material: bytes) -> None:
        ciphers = ChaCha20Poly1305(material[:32]), ChaCha20Poly1305(material[32:64])
        self._role = role
        self._out, self._in = ciphers[role], ciphers[1 - role]
        self._sent, self._received = count(), count()
        self._challenge = material[64:]

    def encrypt(self, data: bytes) -> bytes:
        return self._out.encrypt(next(self._sent).to_bytes(12), data, None)

    def decrypt(self, data: bytes) -> bytes:
        try:
            return self._in.decrypt(next(self._received).to_bytes(12), data, None)
        except InvalidTag:
            raise MalformedMessage("a message was changed on its way") from None

    def proof(self, password: str) -> bytes:
        typed = unicodedata.normalize("NFC", password).encode(errors="surrogatepass")
        return hmac.digest(self._challenge, typed, "sha256")

    def sign(self, secret: bytes) -> bytes:
        return Ed25519PrivateKey.from_private_bytes(secret).sign(bytes([self._role]) + self._challenge)

    def check(self, key: bytes, signature: bytes) -> None:
        """Raises MalformedMessage unless the other end has the secret of `key`."""
        signed = bytes([1 - self._role]) + self._challenge
        try:
            Ed25519PublicKey.from_public_bytes(key).verify(signature, signed)
        except (InvalidSignature, ValueError):
            raise MalformedMessage("a signature is wrong") from None


class KeyExchange:
    """One end's part in agreeing on a channel."""

    def __init__(self, role: int) -> None:
        self._role = role
        self._secret = X25519PrivateKey.generate()
        self.key = self._secret.public_key().public_bytes_raw()

    def channel(self, theirs: bytes) -> Channel:
        try:
            agreed = self._secret.exchange(X25519PublicKey.from_public_bytes(theirs))
        except ValueError:
            raise MalformedMessage("a key is wrong") from None
        both = self.key + theirs if self._role == HOST else theirs + self.key
        return Channel(self._role, HKDF(SHA256(), 96, both, b"paper-arcade").derive(agreed))
