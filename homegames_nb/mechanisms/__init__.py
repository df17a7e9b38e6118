"""Parts to build a game with. The shipped games' auctions, haggling and votes run on the same code."""

from .loans import Loans
from .markets import Market
from .selling import Auction, Sold, bargain, open_auction, sealed_auction
from .votes import Vote, take_a_vote

__all__ = [
    "Auction", "Loans", "Market", "Sold", "Vote", "bargain", "open_auction", "sealed_auction", "take_a_vote",
]  # fmt: skip
