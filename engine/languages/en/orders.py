"""English around the number in a line of an order. All match lower case."""

ONE = ("an?",)
TIMES = ("times",)
AND = ("and", "plus")
WITH = ("with", "without")
WISHES = ("extra|no|not|please|spicy|hot|mild|well|vegan|vegetarian",)
"""After a comma they go on about the same item."""
MEASURES = (
    r"[cm]?l|k?g|cm|mm|oz|lbs?|inch(?:es)?|lit(?:er|re)s?|ounces?|pounds?|grams?",
    r"pieces?|pcs?|pack|count|for \d|dozen|couple|few|la",
)
"""After a number they tell a size, as in `6 piece nuggets`."""
NUMBERED_NAMES = ("7 up", "4 (?:formaggi|stagioni|seasons)", "5 spice")
INGREDIENTS = ("cheese|meat|bean|egg|topping|layer|course|item|pot",)
"""A number before them often belongs to the name, however small it is."""
DISHES = (
    r"pizzas?|\w*burgers?|kebabs?|wraps?|sandwich(?:es)?|burritos?|curr(?:y|ies)|salads?|soups?",
    r"lasagn[ae]s?|spaghetti|pasta|calzones?|tiramisus?|cokes?|colas?|fantas?|sprites?|beers?",
)
SERVINGS = ("portions?|orders?|servings?|bottles?|cans?|boxes|bowls?|small|medium|large|regular",)
"""Only a quantity stands before these and before `DISHES`. A missing word costs a question."""
