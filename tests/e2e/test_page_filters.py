"""The status page's search, filters and pages, and how the address keeps them."""

import rig
from rig.browser import Keys
from rig.examples import EXAMPLES
from rig.fleet import broken_store, serve_objects, write_objects
from rig.vpn import mask_provider

NAMES = ".object .name"


def providers(count):
    return [mask_provider(f"provider-{number:04}") for number in range(count)]


def test_search_and_filters_are_kept_in_the_address(page, vitals):
    page.open(vitals.serve(*EXAMPLES).url)
    headline = page.texts("h1")
    page.find("#search").send_keys("staging")
    page.shows(NAMES, ["staging-b", "staging-a", "staging"])
    page.find("#states [data-key=suspended]").click()
    page.shows(NAMES, ["staging-a"])
    assert page.texts("h1") == headline  # a filter never makes the fleet look well

    page.open(page.driver.current_url)
    page.shows(NAMES, ["staging-a"])
    assert page.find("#search").get_attribute("value") == "staging"
    page.choose("kind", "IdentityPool")
    page.shows("#objects", ["No object matches. Show all"])
    page.driver.back()
    page.shows(NAMES, ["staging-a"])


def test_back_undoes_one_search_of_several_words(page, vitals):
    page.open(vitals.serve(*EXAMPLES).url)
    everything = page.texts(NAMES)
    page.choose("namespace", "vpn")
    providers = ["ap-south", "eu-north", "eu-west", "us-east"]
    page.shows(NAMES, providers)
    page.find("#search").send_keys("MaskProvider ap-south")
    page.shows(NAMES, ["ap-south"])

    page.driver.back()
    page.shows(NAMES, providers)
    assert page.find("#search").get_attribute("value") == ""
    page.driver.back()
    page.shows(NAMES, everything)


def test_a_team_sees_its_objects_although_their_cause_is_anothers(page, vitals):
    fleet = [*broken_store(2), mask_provider("eu")]
    page.open(serve_objects(vitals, fleet, "--discover", "--labels=team").url)
    assert page.texts(NAMES) == ["vault", "eu"]
    page.choose("team", "team: shop")
    page.shows(".object .remark", ["Caused by ClusterSecretStore vault"] * 2)
    assert page.texts("#operators li") == ["External Secrets 2 degraded of 2"]
    assert page.texts(".filter") == []
    page.choose("team", "No team")
    page.shows(NAMES, ["eu"])


def test_a_slip_in_the_address_is_named(page, vitals):
    url = vitals.serve(*EXAMPLES).url
    page.open(f"{url}/?namspace=vpn&state=suspended")
    assert page.texts("#stray b") == ["Not applied: “namspace”."]
    page.find("#stray a").click()
    page.shows("#stray p", [])
    assert page.texts(NAMES) == ["staging-a"]

    for query, named in [("state=broken", '"broken"'), ("label=blue", "KEY=VALUE")]:
        page.open(f"{url}/?{query}")
        assert named in page.texts("#objects")[0] and "degraded" in page.texts("h1")[0]


def test_a_large_fleet_is_shown_a_page_at_a_time(page, vitals):
    fleet = [*providers(1100), mask_provider("worst", "ErrSecretNotFound")]
    page.open(serve_objects(vitals, fleet).url)
    first = page.texts(NAMES)
    assert (first[0], len(first), len(page.texts("#slots li"))) == ("worst", 50, 10)
    page.find("#pager [data-key=Next]").send_keys(Keys.ENTER)
    page.shows("#pager", ["Previous 51 to 100 of 1,101 Next"])
    assert not set(first) & set(page.texts(NAMES))
    rig.eventually(lambda: page.focused == page.find(".object summary"))
    assert page.in_view(page.focused)


def test_past_the_end_of_a_list_that_shrinks_is_its_last_page(page, vitals):
    page.open(serve_objects(vitals, providers(120)).url + "/?offset=100")
    assert page.texts("#pager") == ["Previous 101 to 120 of 120 Next"]
    write_objects(vitals, providers(60))
    page.shows("#pager", ["Previous 51 to 60 of 60 Next"])
    assert page.driver.current_url.endswith("?offset=50")
    write_objects(vitals, providers(2))
    page.shows(NAMES, ["provider-0000", "provider-0001"])
