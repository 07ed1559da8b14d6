"""The API's reference, as someone who writes an agent meets it."""

from playwright.sync_api import expect


def test_the_reference_lists_the_endpoints_and_can_call_one(visitor):
    page = visitor()
    page.goto("/api/docs")
    endpoint = page.locator(".opblock", has=page.locator('[data-path="/api/games"]'))
    endpoint.locator(".opblock-summary-control").click()
    endpoint.get_by_role("button", name="Try it out").click()
    endpoint.get_by_role("button", name="Execute").click()
    expect(endpoint.locator(".live-responses-table")).to_contain_text("connect-four")


def test_an_example_for_this_server_is_copied_from_the_page_for_developers(visitor, server, accessible):
    page = visitor(phone=True, locale="ru", permissions=["clipboard-read"])
    page.goto("/developers")
    way = page.locator("details", has_text="MCP")
    way.locator("summary").tap()
    way.get_by_role("button").tap()
    assert f'"url": "{server.url}/mcp"' in page.evaluate("navigator.clipboard.readText()")
    accessible(page)
