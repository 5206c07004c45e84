"""OFX (and QFX) and QIF. Banks bend both, so only the few fields that a ledger needs are read."""

import re
from collections.abc import Iterator
from html import unescape

from retinue_agents.kit import Context
from retinue_agents.ledger.bills.statement import Statement, refusal

_TAG = re.compile(r"<(/?[\w.]+)>\s*(?:<!\[CDATA\[(.*?)\]\]>|([^<]*))", re.DOTALL)
_OFX_STATEMENTS = ("STMTRS", "CCSTMTRS", "INVSTMTRS")
_OFX_ENDS = ("STMTTRN", "/STMTTRN", "/BANKTRANLIST", "/OFX")
_OFX_OUTGOING = ("DEBIT", "CHECK", "PAYMENT", "POS", "ATM", "FEE", "SRVCHG", "DIRECTDEBIT", "CASH")
_QIF_ACCOUNTS = ("bank", "cash", "ccard", "oth a", "oth l")
_HEAD = 4096


def is_ofx(text: str) -> bool:
    return re.search(r"OFXHEADER|<OFX>", text[:_HEAD], re.IGNORECASE) is not None


def is_qif(text: str) -> bool:
    return re.search(r"(?:^|[\r\n])!(?:type ?:|account)", text[:_HEAD], re.IGNORECASE) is not None


def read_ofx(text: str, context: Context) -> list[Statement]:
    """Version 1 leaves tags unclosed and version 2 is XML. Both are read as a run of tags."""
    statements: list[Statement] = []
    around: dict[str, str] = {}
    fields: dict[str, str] | None = None
    line, position = 1, 0
    for match in _TAG.finditer(text):
        tag, value = match[1].upper(), (match[2] or unescape(match[3] or "")).strip()
        if tag in _OFX_ENDS:
            if fields is not None and statements:
                _add_ofx_row(statements[-1], line, fields, around)
            line, position = line + text.count("\n", position, match.start()), match.start()
            fields = {} if tag == "STMTTRN" else None
        elif tag in _OFX_STATEMENTS:
            statements.append(Statement("ofx", is_signed=True, is_card=tag == "CCSTMTRS"))
            around = {}
        elif tag == "INVTRAN" and statements:
            _add_ofx_row(statements[-1], line, {"status": "investment"}, around)
        else:
            (around if fields is None else fields).setdefault(tag, value)
        if tag == "/OFX":
            around["complete"] = tag
    if "complete" not in around:
        raise refusal("cut_short", context)
    for statement in statements:
        if any(amount.startswith("-") for amount in statement.cells("amount")):
            del statement.columns["direction"]  # only a bank that writes no signs needs the types
    return statements


def _add_ofx_row(
    statement: Statement, line: int, fields: dict[str, str], around: dict[str, str]
) -> None:
    name, memo = fields.get("NAME", ""), fields.get("MEMO", "")
    own_currency = fields.get("CURSYM", "") if "CURRENCY" in fields else ""
    number = around.get("ACCTID", "")
    statement.add(
        line,
        date=(fields.get("DTPOSTED") or fields.get("DTUSER", ""))[:8],
        amount=fields.get("TRNAMT", ""),
        direction="out" if fields.get("TRNTYPE", "").upper() in _OFX_OUTGOING else "in",
        currency=own_currency or around.get("CURDEF", ""),
        payee=name,
        note=memo or name,
        account=f"…{number[-4:]}" if number else "",
        status=fields.get("status", ""),
    )


def read_qif(text: str, context: Context) -> list[Statement]:
    statement = Statement("qif", is_signed=True)
    account = ""
    for line, section, fields in _qif_records(text, context):
        if section == "account":
            account = fields.get("N", "")
        elif section in (*_QIF_ACCOUNTS, "invst"):
            category = fields.get("L", "").partition("/")[0]
            is_transfer = category.startswith("[")
            statement.add(
                line,
                date=fields.get("D", ""),
                amount=fields.get("T") or fields.get("U", ""),
                payee=fields.get("P", ""),
                note=fields.get("M") or fields.get("P", ""),
                category="" if is_transfer else category,
                type="internal transfer" if is_transfer else "",
                account=account,
                status="investment" if section == "invst" else "",
            )
    return [statement]


def _qif_records(text: str, context: Context) -> Iterator[tuple[int, str, dict[str, str]]]:
    section, start = "", 0
    fields: dict[str, str] = {}
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if line.startswith("!"):
            if not line.lower().startswith(("!option", "!clear")):
                section, fields = line[1:].rpartition(":")[2].strip().lower(), {}
        elif line.startswith("^"):
            if fields:
                yield start, section, fields
            fields = {}
        elif line:
            start = start if fields else number
            fields.setdefault(line[0].upper(), line[1:].strip())
    if fields.keys() & {"D", "T"}:
        raise refusal("cut_short", context)
