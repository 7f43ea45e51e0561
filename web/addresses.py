"""The addresses at which a listening server can be opened."""

from ipaddress import IPv4Address

from muster.engine.settings import is_loopback

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def url_of(host: str, port: int) -> str:
    """For the computer that listens on `host`."""
    host = _EVERYWHERE.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def urls_for_others(host: str, port: int) -> list[str]:
    """For other devices, the likeliest first."""
    if host == "0.0.0.0":
        return [url_of(str(each), port) for each in _home_addresses()]
    return [] if host in _EVERYWHERE or is_loopback(host) else [url_of(host, port)]


def _home_addresses() -> list[IPv4Address]:
    import ifaddr

    ips = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    found = {IPv4Address(ip) for ip in ips if isinstance(ip, str)}
    usable = (e for e in found if not (e.is_loopback or e.is_link_local or e.is_global))
    # Routers mostly hand out 192.168, and the rest 10. Containers and VPNs take 172 and 100.
    return sorted(usable, key=lambda each: (each.packed[0] != 192, each.packed[0] != 10, each))
