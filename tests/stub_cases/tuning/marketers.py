# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def campaign_stats(campaign_id: str) -> str:
    """Get the impressions, clicks, conversions and spend of an ad campaign.

    Args:
        campaign_id: The campaign's id, such as CMP-100.
    """
    return f"{campaign_id}: 84000 impressions, 1260 clicks, 31 conversions, 190000 yen spent"


@tool
def list_campaigns(status: Literal["active", "paused", "ended"] = "active") -> str:
    """List the ad campaigns that have a status."""
    return f"{status}: CMP-210 Winter sale, CMP-214 Retargeting"


@tool
def pause_campaign(campaign_id: str) -> str:
    """Stop a campaign's ads from running.

    Args:
        campaign_id: The campaign's id, such as CMP-100.
    """
    return f"{campaign_id} paused"


@tool
def resume_campaign(campaign_id: str) -> str:
    """Start a paused campaign again.

    Args:
        campaign_id: The campaign's id, such as CMP-100.
    """
    return f"{campaign_id} is live"


@tool
def set_daily_budget(campaign_id: str, yen: int) -> str:
    """Change how much a campaign may spend in a day.

    Args:
        campaign_id: The campaign's id, such as CMP-100.
        yen: The new daily limit.
    """
    return f"{campaign_id}: {yen} yen a day"


@tool
def get_lead(lead_id: str) -> str:
    """Look up a lead in the CRM: company, source, score and owner.

    Args:
        lead_id: The lead's id, such as L-1000.
    """
    return f"{lead_id}: Pinefold Foods, from a webinar, score 82, no owner"


@tool
def create_lead(name: str, company: str, email: str | None = None) -> str:
    """Add a new prospect to the CRM."""
    return f"L-9001 created for {name} of {company} ({email})"


@tool
def assign_lead(lead_id: str, rep: str) -> str:
    """Give a lead to a sales rep.

    Args:
        lead_id: The lead's id, such as L-1000.
        rep: The rep's first name.
    """
    return f"{lead_id} now belongs to {rep}"


@tool
def log_call(lead_id: str, notes: str) -> str:
    """Save the notes of a sales call on a lead."""
    return f"Saved on {lead_id}: {notes}"


@tool
def get_deal(deal_id: str) -> str:
    """Show the value, stage and expected close date of a deal.

    Args:
        deal_id: The deal's id, such as D-100.
    """
    return f"{deal_id}: 2400000 yen, proposal, closes 2026-12-15"


@tool
def move_deal(deal_id: str, stage: Literal["demo", "proposal", "negotiation", "won", "lost"]) -> str:
    """Move a deal to another stage of the pipeline."""
    return f"{deal_id} moved to {stage}"


@tool
def sales_forecast(quarter: Literal["Q1", "Q2", "Q3", "Q4"]) -> str:
    """Expected revenue for a quarter."""
    return f"{quarter}: 48000000 yen"


@tool
def quota_progress(rep: str) -> str:
    """How near a sales rep is to this month's target."""
    return f"{rep}: 74 percent of quota"


@tool
def calculate_commission(sale_yen: int, rate_percent: float) -> str:
    """Calculate the commission on a sale."""
    return f"{sale_yen * rate_percent / 100:.0f} yen"


@tool
def calculate_roas(revenue: float, spend: float) -> str:
    """Calculate the return on ad spend."""
    return f"ROAS {revenue / spend:.2f}" if spend else "No spend"


@tool
def send_quote(company: str, seats: int, plan: Literal["starter", "pro", "enterprise"]) -> str:
    """Send a price quote to a company."""
    return f"Quote sent to {company}: {seats} seats of {plan}"


@tool
def book_demo(lead_id: str, date: str) -> str:
    """Schedule a product demo with a lead.

    Args:
        lead_id: The lead's id, such as L-1000.
        date: The day, as YYYY-MM-DD.
    """
    return f"Demo with {lead_id} on {date}"


@tool
def keyword_volume(keyword: str) -> str:
    """Monthly searches and cost per click of a keyword."""
    return f"{keyword}: 12100 searches a month, 140 yen a click"


@tool
def page_traffic(path: str, days: int = 7) -> str:
    """Visitors and bounce rate of a page on our site.

    Args:
        path: The page, such as /about.
        days: How many days to look back.
    """
    return f"{path}, {days} days: 5300 visitors, 46 percent bounce"


@tool
def ab_test_result(test_id: str) -> str:
    """See which variant of an A/B test is ahead, and whether the gap is significant."""
    return f"{test_id}: B leads by 11 percent, significant"


@tool
def competitor_pricing(competitor: str) -> str:
    """Look up a rival's list prices."""
    return f"{competitor}: from 1500 yen a seat"


@tool
def brand_mentions(platform: Literal["instagram", "linkedin", "tiktok"]) -> str:
    """What people said about our brand on a social network this week."""
    return f"{platform}: 212 mentions, mostly positive"


@tool
def publish_post(platform: Literal["instagram", "linkedin", "tiktok"], text: str) -> str:
    """Publish a post on our social account."""
    return f"Posted on {platform}: {text}"


@tool
def newsletter_report(issue: int) -> str:
    """Open rate and click rate of a numbered newsletter issue."""
    return f"Issue {issue}: 38 percent opened, 4 percent clicked"


@tool
def send_newsletter(issue: int, segment: str) -> str:
    """Send a newsletter issue to a segment of the mailing list."""
    return f"Issue {issue} sent to {segment}"


@tool
def segment_size(segment: str) -> str:
    """Count the subscribers in a segment."""
    return f"{segment}: 2840 subscribers"


@tool
def unsubscribe(email: str) -> str:
    """Take an address off the mailing list."""
    return f"{email} removed"


@tool
def create_coupon(code: str, percent_off: int) -> str:
    """Create a discount code."""
    return f"{code} gives {percent_off} percent off"


@tool
def coupon_usage(code: str) -> str:
    """How many times a discount code has been redeemed."""
    return f"{code}: 317 redemptions"


@tool
def current_nps() -> str:
    """Our latest net promoter score."""
    return "NPS 41, from 620 replies"


class Prospect(BaseModel):
    """A possible buyer."""

    name: str
    company: str
    email: str | None = None
    employees: int | None = Field(default=None, description="The size of the company")


class CampaignBrief(BaseModel):
    """The outline of an ad campaign."""

    product: str
    channel: Literal["search", "social", "email", "print"]
    budget_yen: int
    weeks: int


class SurveyReply(BaseModel):
    """One answer to the customer survey."""

    score: int = Field(ge=0, le=10)
    sentiment: Literal["positive", "neutral", "negative"]


class CallOutcome(BaseModel):
    """The result of a sales call."""

    company: str
    seats: int
    wants_demo: bool
