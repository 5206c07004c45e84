"""OFX (and QFX) and QIF. Banks bend both, so only the few fields that a ledger needs are read."""

import re
from collections.abc import Iterator
from html import unescape

from retinue_agents.documents.table_values import Exact
from retinue_agents.kit import Context
from retinue_agents.ledger.bills.statement import Statement, refusal

_TAG = re.compile(r"<(/?[\w.]+)>\s*(?:<!\[CDATA\[(.*?)(?:\]\]>|$)|([^<]*))", re.DOTALL)
_OFX_STATEMENTS = ("STMTRS", "CCSTMTRS", "INVSTMTRS")
_OFX_ENDS = ("STMTTRN", "/STMTTRN", "/BANKTRANLIST", "/OFX")
_OFX_WAYS = dict.fromkeys(("CREDIT", "DEP", "DIRECTDEP", "INT", "DIV"), "in") | dict.fromkeys(
    ("DEBIT", "CHECK", "POS", "ATM", "FEE", "SRVCHG", "DIRECTDEBIT", "REPEATPMT", "CASH"), "out"
)
_OFX_AMOUNT = re.compile(r"[-+]?\d{1,20}\.\d{1,10}")
_QIF_START = re.compile(r"(?:^|[\r\n])!(?:type ?:|account)|^D\d.{5,12}\s+[TU]-?\d", re.IGNORECASE)
_QIF_ACCOUNTS = ("bank", "cash", "ccard", "oth a", "oth l")
_HEAD = 4096


def is_ofx(text: str) -> bool:
    return re.search(r"OFXHEADER|<OFX>", text[:_HEAD], re.IGNORECASE) is not None


def is_qif(text: str) -> bool:
    return _QIF_START.search(text[:_HEAD]) is not None


def count_records(text: str) -> int:
    """Those of either format, without reading them."""
    return text.upper().count("<STMTTRN>") + text.count("^")


def read_ofx(text: str, context: Context) -> list[Statement]:
    """Version 1 leaves tags unclosed and version 2 is XML. Both are read as a run of tags."""
    statements: list[Statement] = []
    around: dict[str, str] = {}
    fields: dict[str, str] | None = None
    line, position, is_complete = 1, 0, False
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
        is_complete = tag == "/OFX" or (is_complete and tag not in _OFX_STATEMENTS)
    if not is_complete:
        raise refusal("cut_short", context)
    for statement in statements:
        if not _breaks_sign_rule(statement):
            statement.columns.pop("direction", None)
    return statements


def _breaks_sign_rule(statement: Statement) -> bool:
    """Some banks write no signs, or turn them all round. Then the rows' types must tell."""
    rows = zip(statement.cells("direction"), statement.cells("amount"), strict=True)
    seen = {(way, amount.startswith("-")) for way, amount in rows}
    is_signed = any(is_negative for _, is_negative in seen)
    return seen == {("out", False), ("in", True)} or (("out", False) in seen and not is_signed)


def _add_ofx_row(
    statement: Statement, line: int, fields: dict[str, str], around: dict[str, str]
) -> None:
    statement.is_card |= around.get("ACCTTYPE") == "CREDITLINE"
    name, memo = fields.get("NAME", ""), fields.get("MEMO", "")
    own_currency = fields.get("CURSYM", "") if "CURRENCY" in fields else ""
    number, amount = around.get("ACCTID", ""), fields.get("TRNAMT", "")
    type_ = fields.get("TRNTYPE", "").upper()
    payment = "in" if statement.is_card else "out"
    statement.add(
        line,
        date=(fields.get("DTPOSTED") or fields.get("DTUSER", "")).replace("-", "")[:8],
        amount=Exact(amount) if _OFX_AMOUNT.fullmatch(amount) else amount,
        direction=payment if type_ == "PAYMENT" else _OFX_WAYS.get(type_, ""),
        type="purchase" if type_ == "POS" else "",
        currency=own_currency or around.get("CURDEF", ""),
        payee=name,
        note=memo or name,
        account=f"…{number[-4:]}" if number else "",
        status=fields.get("status", ""),
    )


def read_qif(text: str, context: Context) -> list[Statement]:
    statement = Statement("qif", is_signed=True)
    account, sections = "", set()
    for line, section, fields in _qif_records(text, context):
        if section == "account":
            account = fields.get("N", "")
        elif section in (*_QIF_ACCOUNTS, "invst"):
            sections.add(section)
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
                card=account if section == "ccard" else "",
                status="investment" if section == "invst" else "",
            )
    statement.is_card = sections == {"ccard"}
    return [statement]


def _qif_records(text: str, context: Context) -> Iterator[tuple[int, str, dict[str, str]]]:
    section, start = "bank", 0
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
    # Some writers leave the last record open. It is whole if another line follows its amount.
    if {"D", "T"} <= fields.keys() and next(reversed(fields)) not in "DTU":
        yield start, section, fields
    elif fields.keys() & {"D", "T"}:
        raise refusal("cut_short", context)
