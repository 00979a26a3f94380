import pytest
from msgspec import structs

from toutcourt.web import network

LOOPBACK, DOCKER = ("lo", "127.0.0.1"), ("docker0", "172.17.0.1")


@pytest.mark.parametrize(
    ("interfaces", "expected"),
    [
        ([LOOPBACK, DOCKER, ("tun0", "10.8.0.2"), ("wlan0", "192.168.1.20")], "192.168.1.20"),
        (
            [("virbr0", "192.168.122.1"), ("br-3f2a", "172.18.0.1"), ("enp3s0", "10.0.0.5")],
            "10.0.0.5",
        ),
        (
            [("utun3", "10.2.0.2"), ("bridge100", "192.168.64.1"), ("en0", "172.20.10.2")],
            "172.20.10.2",
        ),
        (
            [
                ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
                ("Hyper-V Virtual Ethernet Adapter", "172.29.0.1"),
                ("Bluetooth Device (Personal Area Network)", "169.254.3.4"),
                ("Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.178.9"),
            ],
            "192.168.178.9",
        ),
        ([LOOPBACK, ("tailscale0", "100.64.0.3")], "100.64.0.3"),
        ([LOOPBACK], None),
    ],
)
def test_the_home_network_wins_over_containers_and_tunnels(interfaces, expected):
    assert network.best_address(interfaces) == network.best_address(interfaces[::-1]) == expected


async def test_a_server_on_every_interface_shares_its_home_address(hosted, monkeypatch):
    monkeypatch.setattr(network, "home_address", lambda: "192.168.1.20")
    assert (await hosted.request("api/info")).json["address"] == hosted.url
    hosted.context.settings = structs.replace(hosted.context.settings, host=None)
    shared = f"http://192.168.1.20:{hosted.context.port}/"
    assert (await hosted.request("api/info")).json["address"] == shared
    assert hosted.context.own_url() == hosted.url
