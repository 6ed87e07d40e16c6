"""Authentication: finds who a request comes from, and signs people in and out."""

import hmac
import secrets
from collections.abc import Hashable
from ipaddress import IPv6Address, ip_network
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from prestart.facts.errors import InputError, PrestartError
from prestart.facts.person import Person
from prestart.web.access import SHORTEST_TOKEN, TOKEN_VARIABLE, Access, as_address
from prestart.web.accounts.passwords import hash_of, is_password
from prestart.web.accounts.rate_limit import RateLimiter
from prestart.web.accounts.roles import APPROVER, COORDINATOR, PASSWORD, PROXY, STRANGER, TOKEN, Visitor
from prestart.web.accounts.store import Accounts, checked_name, key_of

SIGN_IN = "/sign-in"
# Wrong tries within the window: at one name from one address, from one address, and at one name from anywhere.
TRIES, TRIES_FROM_ADDRESS, TRIES_AT_NAME = 5, 30, 50
_SHARED = "the shared token"
_YEAR_SECONDS = 365 * 24 * 3600


class NotAdmitted(PrestartError):
    """The proxy names someone who has no usable account."""


class Authenticator:
    def __init__(self, access: Access, log: Path) -> None:
        self.access, self.accounts, self._limiter = access, Accounts.of(log, access.accounts), RateLimiter()
        # Browsers share cookies between the ports of a host, and two desks there must not sign each other out.
        self._cookie = f"prestart-{_hmac(str(self.accounts.path.resolve()), 'cookie')[:8]}"
        if self.is_open() and not access.is_local:
            reached = next(iter(access.names), "its proxy" if access.proxies else access.address or "every address")
            raise InputError(
                f"other machines could reach the desk at {reached}, so it needs accounts or an access token: use "
                f"`prestart user add`, or set {TOKEN_VARIABLE} to a secret of at least {SHORTEST_TOKEN} characters"
            )

    def proves_names(self) -> bool:
        return self.accounts.are_in_use() or self.access.user_header is not None

    def is_open(self) -> bool:
        return not self.proves_names() and self.access.token is None

    def visitor(self, request: Request) -> Visitor:
        if self.is_open():
            return Visitor(APPROVER)
        if name := self._name_from_proxy(request):
            return self._by_proxy(name)
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return self._by_token(request, token.strip())
        return self._by_session(request.cookies.get(self._cookie, ""))

    def sign_in(self, request: Request, response: Response, name: str, password: str) -> bool:
        user, key = self.accounts.user(name), f"user {key_of(name)}"
        hashed = user.password if user and not user.disabled else None
        if is_right := self._is_password(password, hashed, self._limits(request, key, hashed)):
            session = secrets.token_urlsafe()
            self.accounts.begin_session(session, user, self.access.session_hours * 3600)
            self._set_cookies(request, response, session, key, hashed or "")
        return is_right

    def sign_in_by_token(self, request: Request, response: Response, token: str) -> bool:
        if is_right := self._is_shared_token(request, token.strip()):
            session = secrets.token_urlsafe()
            self.accounts.begin_session(self._bound_to_token(session), None, self.access.session_hours * 3600)
            self._set_cookies(request, response, session, _SHARED, self.access.token or "")
        return is_right

    def sign_out(self, visitor: Visitor, response: Response) -> None:
        if visitor.session:
            self.accounts.end_session(visitor.session)
        response.delete_cookie(self._cookie)

    def change_password(self, visitor: Visitor, old: str, new: str) -> None:
        user = self.accounts.user_of_session(visitor.session)
        if user is None or not self._is_password(old, user.password, {("signed in", user.name): TRIES}):
            raise InputError("that is not your present password")
        self.accounts.set_password(user, hash_of(new), keeping=visitor.session)

    def _name_from_proxy(self, request: Request) -> str:
        if not (self.access.user_header and self.access.is_proxy(_peer(request))):
            return ""
        names = request.headers.getlist(self.access.user_header)
        if len(names) > 1:
            raise NotAdmitted(f"the proxy sent {self.access.user_header} twice: it must replace a browser's own")
        name = "".join(names).strip()
        try:
            return name.encode("latin-1").decode()
        except UnicodeDecodeError:
            return name

    def _by_proxy(self, name: str) -> Visitor:
        user = self.accounts.user(name)
        if user and not user.disabled:
            return Visitor(user.role, Person(user.name, PROXY))
        if user or not self.access.proxy_role:
            raise NotAdmitted(f"{name} has no account in use at this desk: ask whoever runs it")
        return Visitor(self.access.proxy_role, Person(checked_name(name), PROXY))

    def _by_token(self, request: Request, token: str) -> Visitor:
        # A program's own token is too long to guess, so nobody's wrong tries keep it waiting.
        if user := self.accounts.user_of_token(token):
            return Visitor(user.role, Person(user.name, TOKEN))
        return Visitor(self._shared_role()) if self._is_shared_token(request, token) else STRANGER

    def _by_session(self, session: str) -> Visitor:
        if user := self.accounts.user_of_session(session):
            return Visitor(user.role, Person(user.name, PASSWORD), session)
        if self.access.token and self.accounts.has_shared_session(shared := self._bound_to_token(session)):
            return Visitor(self._shared_role(), None, shared)
        return STRANGER

    def _shared_role(self) -> str:
        """The shared token's role. Where names can be proved, a form is not approved under a typed one."""
        return COORDINATOR if self.proves_names() else APPROVER

    def _bound_to_token(self, session: str) -> str:
        """The session's stored secret depends on the token, so a change of token ends its sessions."""
        return _hmac(self.access.token or "", f"session {session}")

    def _is_password(self, given: str, hashed: str | None, limits: dict[Hashable, int]) -> bool:
        self._limiter.begin(limits, attempt := object())
        if is_right := is_password(given, hashed):
            self._limiter.forgive(limits, attempt)
        return is_right

    def _is_shared_token(self, request: Request, given: str) -> bool:
        if self.access.token is None:
            return False
        # A program that repeats an old token is not guessing, and counts once.
        attempt = _hmac(given, "try")
        self._limiter.begin(limits := self._limits(request, _SHARED, self.access.token), attempt)
        if is_right := _equals(given, self.access.token):
            self._limiter.forgive(limits, attempt)
        return is_right

    def _limits(self, request: Request, name: str, secret: str | None) -> dict[Hashable, int]:
        """The rate limits for a try. A browser that has signed in before has its own, so no stranger locks it out."""
        device, source = self._device_cookie(name), self._client_address(request)
        if secret and _equals(request.cookies.get(device, ""), _hmac(secret, "browser")):
            return {("known", device): TRIES}
        # Programs cannot be told apart by a cookie, so tries at the shared token hold up their own address only.
        anywhere: dict[Hashable, int] = {device: TRIES_AT_NAME, source: TRIES_FROM_ADDRESS} if name != _SHARED else {}
        return {(source, device): TRIES, **anywhere}

    def _client_address(self, request: Request) -> str:
        source = _peer(request)
        if self.access.is_proxy(source):
            source = ",".join(request.headers.getlist("x-forwarded-for")).rpartition(",")[2].strip() or source
        address = as_address(source)
        # One IPv6 machine has a whole network to choose from.
        return str(ip_network((address.packed, 64), strict=False) if isinstance(address, IPv6Address) else address)

    def _device_cookie(self, name: str) -> str:
        return f"{self._cookie}-{_hmac(name, 'name')[:16]}"

    def _set_cookies(self, request: Request, response: Response, session: str, name: str, secret: str) -> None:
        secure = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https:")
        response.set_cookie(self._cookie, session, httponly=True, secure=secure)
        device = (self._device_cookie(name), _hmac(secret, "browser"))
        response.set_cookie(*device, max_age=_YEAR_SECONDS, path=SIGN_IN, httponly=True, secure=secure)


def _peer(request: Request) -> str:
    return request.client.host if request.client else ""


def _hmac(secret: str, purpose: str) -> str:
    return hmac.new(secret.encode(errors="replace"), purpose.encode(errors="replace"), "sha256").hexdigest()


def _equals(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())
