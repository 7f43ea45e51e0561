"""A script: `downloader.py TARGET WEST SOUTH EAST NORTH` writes that box's places as GeoJSONSeq."""

import gzip
import io
import json
import os
import sys
from contextlib import redirect_stdout

_CONNECT_TIMEOUT_S, _REQUEST_TIMEOUT_S = 15, 120
_NOT_NEEDED = ("geometry", "socials", "emails", "version")


def main(target: str, *box: str) -> None:
    import overturemaps

    # The library raises some errors, and prints others and returns None.
    with redirect_stdout(io.StringIO()) as printed:
        reader = overturemaps.record_batch_reader(
            "place",
            bbox=tuple(map(float, box)),
            connect_timeout=_CONNECT_TIMEOUT_S,
            request_timeout=_REQUEST_TIMEOUT_S,
            stac=True,
        )
    if reader is None:
        raise OSError(printed.getvalue())
    count = 0
    with gzip.open(target, "wt", compresslevel=3, encoding="utf-8") as file:
        for batch in reader:
            # A place is a point, and its `bbox` gives that to within a metre.
            for row in batch.to_pylist():
                kept = {key: value for key, value in row.items() if key not in _NOT_NEEDED}
                file.write(json.dumps({"type": "Feature", "properties": kept}, default=str) + "\n")
            count += batch.num_rows
            print(count, flush=True)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except Exception as error:
        print(" ".join(str(error).split()) or type(error).__name__, flush=True)
        # Arrow's threads may still be reading, and would hold up an orderly end.
        os._exit(1)
