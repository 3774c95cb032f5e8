"""Seeded rows that repeat as real exports do: a few names, some thousand codes, and numbers that cluster."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from random import Random
from string import ascii_uppercase

from records import FORMS, STEMS, Record, place

FLIGHTS_A_DAY = 300
SERVICES = 3000
PRODUCTS = 80


def flights(count: int) -> Iterator[Record]:
    """Day after day. A flight number keeps its airline, route and time, and its delay differs."""
    random = Random(1)
    airlines = [f"{stem} {random.choice(['Air', 'Airways', 'Air Lines'])}" for stem in STEMS]
    airports = ["".join(random.sample(ascii_uppercase, 3)) for _ in range(100)]
    services = []
    for number in random.sample(range(1, 6000), SERVICES):
        airline = random.choices(airlines, weights=range(1, len(airlines) + 1))[0]
        origin, destination = random.randrange(3), random.randrange(3, len(airports))
        services.append(
            {
                "time": f"{random.randint(5, 23):02}:{random.randrange(60):02}",
                "flight": f"{airline[:2].upper()} {number}",
                "airline": airline,
                "origin": airports[origin],
                "destination": airports[destination],
                "miles": str(90 + 26 * destination + 7 * origin),
            }
        )
    for index in range(count):
        *route, miles = random.choice(services).items()
        yield {
            "date": str(date(2016, 1, 1) + timedelta(days=index // FLIGHTS_A_DAY)),
            **dict(route),
            "delay": "" if random.random() < 0.02 else str(round(random.lognormvariate(2.5, 1.1)) - 15),
            "miles": miles[1],
        }


def bookings(count: int) -> Iterator[Record]:
    """The same flights, with a code and a figure that never repeat in place of the flight's number and its miles."""
    random = Random(2)
    for row, number in zip(flights(count), random.sample(range(10_000, 10_000 + 20 * count), count)):
        code = f"{''.join(random.choices(ascii_uppercase, k=2))}-{number}"
        yield row | {"flight": code, "miles": f"{number / 100:.2f}"}


def events(count: int) -> Iterator[Record]:
    """Shuffled, so that the timeline has to sort them. Each has a name of its own."""
    random = Random(1)
    start = datetime(2025, 1, 1, tzinfo=UTC)
    for index in random.sample(range(count), count):
        time = start + timedelta(minutes=5 * index)
        yield {"time": time.isoformat(), "service": f"Bus {index}", "destination": place(random)}


def order_lines(orders: int) -> Iterator[Record]:
    """One to six lines for each order, with its customer on every line."""
    random = Random(1)
    products = [(f"{place(random)} blend", f"{random.randint(250, 9500) / 100:.2f}") for _ in range(PRODUCTS)]
    customers = [
        (f"{place(random)} Stores", f"{random.randint(1, 90)} {random.choice(STEMS)} Road", f"{stem} {form}")
        for stem in STEMS
        for form in FORMS[:6]
    ]
    for order in range(orders):
        customer, address, city = random.choice(customers)
        for product, price in random.sample(products, random.randint(1, 6)):
            yield {
                "order": str(10001 + order),
                "date": str(date(2025, 1, 1) + timedelta(days=order // 3)),
                "customer": customer,
                "address": address,
                "city": city,
                "product": product,
                "quantity": str(random.randint(1, 40)),
                "price": price,
            }
