"""The software's version, which releases record."""

VERSION = "0.1.0"
