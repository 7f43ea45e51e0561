from muster.discovery.sources.lists import MAX_LIST_BYTES, BusinessList, read_list

__all__ = ["MAX_LIST_BYTES", "BusinessList", "read_list"]
