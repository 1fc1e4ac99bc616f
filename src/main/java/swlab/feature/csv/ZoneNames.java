package swlab.feature.csv;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The short names that stand after a time, in lower case. Some have several meanings: CST is used in Chicago and in China. */
final class ZoneNames {
    /** The names with only one meaning, and their hours ahead of UTC. */
    static final Map<String, Integer> CERTAIN = Stream.of(
                    "0 z utc gmt wet",
                    "1 cet mez west",
                    "2 cest mesz eet",
                    "3 eest msk",
                    "9 jst kst",
                    "10 aest",
                    "11 aedt",
                    "-4 edt",
                    "-5 est cdt",
                    "-6 mdt",
                    "-7 mst pdt",
                    "-8 pst")
            .map(zone -> List.of(zone.split(" ")))
            .flatMap(zone -> zone.stream().skip(1).map(name -> Map.entry(name, Integer.valueOf(zone.get(0)))))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    /** @param partner the name that the zone goes by in the other season, if that tells it from the others */
    record Meaning(String zone, ZoneOffset offset, @Nullable String partner) {}

    private static final Map<String, List<Meaning>> DOUBTFUL = Map.of(
            "cst", List.of(meaning("America/Chicago", "-06", "CDT"), meaning("Asia/Shanghai", "+08", null)),
            "bst", List.of(meaning("Europe/London", "+01", "GMT"), meaning("Asia/Dhaka", "+06", null)),
            "ist",
                    List.of(
                            meaning("Asia/Kolkata", "+05:30", null),
                            meaning("Europe/Dublin", "+01", null),
                            meaning("Asia/Jerusalem", "+02", null)));

    private ZoneNames() {}

    /** Returns the meanings of a name that has several. For any other name the list is empty. */
    static List<Meaning> meanings(String name) {
        return DOUBTFUL.getOrDefault(name, List.of());
    }

    /** The meaning that the given zone, or else the file, settles; null if neither does. */
    static @Nullable ZoneOffset settle(String name, int year, Table table, int column) {
        String zone = table.options().get(Setting.ZONE);
        return meanings(name).stream()
                .filter(meaning -> (zone != null && isUsedIn(ZoneId.of(zone), year, meaning.offset()))
                        || (meaning.partner() != null && occurs(meaning.partner(), table, column)))
                .map(Meaning::offset)
                .findFirst()
                .orElse(null);
    }

    private static boolean isUsedIn(ZoneId zone, int year, ZoneOffset offset) {
        return Stream.of(1, 7)
                .anyMatch(month -> ZonedDateTime.of(year, month, 1, 0, 0, 0, 0, zone)
                        .getOffset()
                        .equals(offset));
    }

    private static boolean occurs(String name, Table table, int column) {
        return table.sample().stream().anyMatch(row -> row.cell(column).contains(name))
                || table.searchAhead(column, cell -> cell.contains(name));
    }

    private static Meaning meaning(String zone, String offset, @Nullable String partner) {
        return new Meaning(zone, ZoneOffset.of(offset), partner);
    }
}
