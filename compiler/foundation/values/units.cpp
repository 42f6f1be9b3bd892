#include "compiler/foundation/values/read_quantity.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

/// A unit that equals `above` ÷ `below` × `base` to the `power`. A plain number has no base.
struct UnitRow {
    std::string_view names;
    std::int64_t above;
    std::int64_t below;
    std::string_view base{};
    int power = 1;
};

/// Stands for the Notation's currency.
constexpr std::string_view local_currency = "¤";

constexpr auto unit_rows = std::to_array<UnitRow>({
    {"% percent pourcent prozent procent hundredth", 1, 100},
    {"‰ thousandth", 1, 1000},
    {"tenth", 1, 10},
    {"one unit", 1, 1},
    {"ten", 10, 1},
    {"dozen", 12, 1},
    {"hundred", 100, 1},
    {"thousand", 1000, 1},
    {"million", 1'000'000, 1},

    {"mm millimetre millimeter millimètre milímetro millimetri milimetr مم", 1, 1000, "metre"},
    {"cm centimetre centimeter centimètre zentimeter centímetro centimetri centymetr سم", 1, 100, "metre"},
    {"dm decimetre decimeter décimètre dezimeter decímetro", 1, 10, "metre"},
    {"m metre meter mètre metro metri metr م متر", 1, 1, "metre"},
    {"dam", 10, 1, "metre"},
    {"hm", 100, 1, "metre"},
    {"km kilometre kilometer kilomètre kilómetro quilômetro chilometri kilometr كم", 1000, 1, "metre"},
    {"in inch inches ″ \"", 254, 10'000, "metre"},
    {"ft foot feet ′ '", 3048, 10'000, "metre"},
    {"yd yard", 9144, 10'000, "metre"},
    {"mi mile", 1'609'344, 1000, "metre"},
    {"ha hectare hektar", 10'000, 1, "metre", 2},
    {"ml millilitre milliliter mililitro مل", 1, 1'000'000, "metre", 3},
    {"cl centilitre centiliter", 1, 100'000, "metre", 3},
    {"dl decilitre deciliter", 1, 10'000, "metre", 3},
    {"l ℓ litre liter litro litri litr لتر", 1, 1000, "metre", 3},
    {"hl", 1, 10, "metre", 3},

    {"mg milligram", 1, 1000, "gram"},
    {"g gram gramme gramm gramo grama grammi غ غرام", 1, 1, "gram"},
    {"dag", 10, 1, "gram"},
    {"hg", 100, 1, "gram"},
    {"kg kilo kilogram kilogramme kilogramm kilogramo كغ كجم", 1000, 1, "gram"},
    {"t tonne", 1'000'000, 1, "gram"},
    {"oz ounce", 45'359'237, 1'600'000, "gram"},
    {"lb", 45'359'237, 100'000, "gram"},

    {"ms millisecond", 1, 1000, "second"},
    {"s sec second seconde sekunde sekunden segundo secondi sekund ثانية", 1, 1, "second"},
    {"min minute minuten minuut minuto minuti minut دقيقة", 60, 1, "second"},
    {"h hr hour heure std stunde stunden hora ora ore uur godz ساعة", 3600, 1, "second"},
    {"day jour tag tage día dia giorno giorni dagen dni يوم", 86'400, 1, "second"},
    {"week semaine woche wochen semana settimana settimane weken", 604'800, 1, "second"},
    {"month mois monat monate mes meses mese mesi maand maanden", 1, 1, "month"},
    {"yr year an jahr jahre año ano anno anni jaar", 12, 1, "month"},
    {"° º deg degree degré grad grado grau gradi graden", 1, 1, "degree"},

    {"£ gbp", 1, 1, "£"},
    {"p penny pence pennies", 1, 100, "£"},
    {"$ r$ usd dollar", 1, 1, "$"},
    {"€ eur euro", 1, 1, "€"},
    {"c ¢ ct cent centime céntimo cêntimo centavo centesimi", 1, 100, local_currency},
    {"zł pln", 1, 1, "zł"},
    {"gr grosz groszy", 1, 100, "zł"},
});

const UnitRow* row_of_unit(std::string_view name) {
    static const auto rows = [] {
        std::map<std::string_view, const UnitRow*> by_name;
        for (const UnitRow& row : unit_rows) {
            for (const std::string_view one : split(row.names, ' ')) by_name.emplace(one, &row);
        }
        return by_name;
    }();
    const auto found = rows.find(name);
    return found == rows.end() ? nullptr : found->second;
}

}  // namespace

Quantity unit_called(std::string_view word, const Notation& notation) {
    if (!row_of_unit(word) && word.size() > 2 && word.ends_with('s')) word.remove_suffix(1);
    if (word == "pound") word = notation.currency == "£" ? "£" : "lb";
    const UnitRow* row = row_of_unit(word);
    if (!row) return {1, {{std::string(word), 1}}};
    Quantity unit{Rational(row->above) / Rational(row->below)};
    if (!row->base.empty())
        unit.units.emplace(row->base == local_currency ? notation.currency : row->base, row->power);
    return unit;
}

bool is_currency_sign(std::string_view word) {
    return word == "£" || word == "$" || word == "r$" || word == "€";
}

}  // namespace mazepress
