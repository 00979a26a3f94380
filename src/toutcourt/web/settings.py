"""What whoever hosts a server can set. docs/hosting.md lists the flags and the limits."""

from ipaddress import IPv4Network, IPv6Network

from msgspec import Struct

DEFAULT_PORT = 8360


class Limits(Struct, frozen=True):
    """A `…_per_minute` allowance can be spent all at once, and comes back over a minute."""

    # Room for two full lists of house words.
    message_bytes: int = 512_000
    # One socket. Drafts come one a keystroke; a message counts once more for each 1,000 bytes.
    messages_per_minute: int = 1800
    unread_bytes: int = 1_000_000
    hello_seconds: int = 10
    silence_seconds: int = 30
    request_seconds: int = 120
    # One table. Its players and its guests each have this much for changes other than moves.
    table_kb_per_minute: int = 5000
    claims_per_hour: int = 60  # from one address
    sockets_per_table: int = 200
    # One address, which may be a whole school: ten classes of 60, with six connections a browser.
    connections_per_address: int = 5000
    sockets_per_address: int = 1000
    address_messages_per_minute: int = 120_000
    address_kb_per_minute: int = 20_000
    upload_kb_per_minute: int = 20_000
    requests_per_minute: int = 12_000
    # The page's own files come first from this: a first visit needs over a hundred.
    files_per_ten_minutes: int = 100_000
    tables_per_minute: int = 60
    wrong_codes_per_minute: int = 120
    slow_requests_per_minute: int = 600
    # The whole server.
    connections: int = 15_000
    # One address again: the password for opening tables, and the owner's token, each.
    wrong_passwords_per_hour: int = 30


class Settings(Struct, frozen=True):
    host: str | None = None  # None: every interface
    port: int | None = None  # None: the default, or else any free one
    db: str | None = None
    public_url: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    keep_days: float = 0  # 0: for ever
    idle_seconds: float = 120
    workers: int | None = None
    metrics_token: str | None = None
    limits: Limits = Limits()
    attended: bool = False  # somebody opened it on this very machine
    share: bool = False  # it is started with a public link
    tunnel_folder: str | None = None  # None: wherever programs are installed
    password: str | None = None  # for opening tables
    owner_token: str | None = None
