package swlab.engine.lane.faulty;

import java.util.List;
import swlab.engine.lane.Listing;
import swlab.engine.mistake.Mistake;

/**
 * How each mistake's listings differ from those of the right algorithm. A test compiles the changed Java, and checks that
 * it behaves like the mistake. A mistake that generic Java cannot express has pseudocode only.
 */
final class ChangedLines {
    /** Replaces the first occurrence of a piece of a listing's source. */
    record Edit(String language, String old, String changed) {}

    private static final String EXPIRY = "if deque.front is leaving:";
    private static final String JAVA_EXPIRY = "deque.front().arrival() == leaving";
    private static final String JAVA_BEATS = "op.keepsNewer(deque.back().value(), x)";
    private static final String FLIP_TEST = "if cum_aggs is empty:";
    private static final String CELL = "{{unit values.pop()}|agg}";
    private static final String JAVA_CELL = "op.combine(op.unit(x), agg);";
    private static final String LOOP = "for x in values:";
    private static final String RESULT = "{finalize agg}";

    private static final List<Edit> SWAP_IN_FLIP =
            List.of(text(CELL, "{agg|{unit values.pop()}}"), java(JAVA_CELL, "op.combine(agg, op.unit(x));"));
    private static final List<Edit> SWAP_IN_EVAL = List.of(
            text("{finalize {top|values_agg}}", "{finalize {values_agg|top}}"),
            java("combine(top, valuesAgg)", "combine(valuesAgg, top)"));
    private static final Edit KEEP_GONE = text("values.drop_front()", "gone = [values.drop_front()]");
    private static final Edit LOOP_LATE = text(LOOP, "for x in gone + values[:-1]:");
    private static final Edit WAIT =
            text("  agg = {empty}", "  if nothing has left: return none @NOT_YET\n  agg = {empty}");

    private ChangedLines() {}

    static List<Edit> of(Mistake mistake) {
        return switch (mistake) {
            case TIES_BY_VALUE -> List.of(text(EXPIRY, "if deque.front == leaving value:"));
            case NO_EXPIRY -> List.of(text(EXPIRY, "if false:"), java(JAVA_EXPIRY, "false"));
            case ALWAYS_EXPIRES ->
                List.of(text(EXPIRY, "if deque is not empty:"), java(JAVA_EXPIRY, "!deque.isEmpty()"));
            case LATE_EXPIRY ->
                List.of(
                        text(EXPIRY, "if deque.front left before:"),
                        java(JAVA_EXPIRY, "deque.front().arrival() < leaving"));
            case EARLY_EXPIRY ->
                List.of(
                        text(EXPIRY, "if deque.front leaves now or next:"),
                        java(JAVA_EXPIRY, "!deque.isEmpty() && deque.front().arrival() <= leaving + 1"));
            case KEEPS_TIES ->
                List.of(
                        text("while x wins over deque.back:", "while x strictly beats deque.back:"),
                        java(JAVA_BEATS, "!op.keepsNewer(x, deque.back().value())"));
            case DROPS_ONE ->
                List.of(
                        text("while x wins over deque.back:", "if x wins over deque.back:"),
                        java("while (!deque.isEmpty()", "if (!deque.isEmpty()"));
            case OPPOSITE ->
                List.of(
                        text("while x wins over deque.back:", "while deque.back wins over x:"),
                        java(JAVA_BEATS, "op.keepsNewer(x, deque.back().value())"));
            case READS_BACK ->
                List.of(
                        text("deque.front @EVAL", "deque.back @EVAL"),
                        java(": deque.front().value();", ": deque.back().value();"));
            case INDICES -> List.of(text("deque.front @EVAL", "index of deque.front @EVAL"));

            case PREFIX -> List.of(text(CELL, "{agg|{unit values.take_bottom()}}"));
            case EVERY_POP_BACK -> List.of(text("pop():", "pop():\n  move cum_aggs back to values @FLIP_BACK"));
            case EVERY_POP ->
                List.of(
                        text(FLIP_TEST, "if true:"),
                        text("agg = {empty} @FLIP_START", "agg = cum_aggs.top() or {empty} @FLIP_START"),
                        java("cumAggs.isEmpty())) {", "true)) {"),
                        java("A agg = op.empty();", "A agg = cumAggs.isEmpty() ? op.empty() : cumAggs.top();"));
            case NEVER_FLIPS -> List.of(text(FLIP_TEST, "if false:"), java("cumAggs.isEmpty())) {", "false)) {"));
            case SWAPPED -> SWAP_IN_FLIP;
            case SWAPPED_IN_EVAL -> SWAP_IN_EVAL;
            case SWAPPED_EVERYWHERE ->
                List.of(
                        text("{values_agg|{unit x}}", "{{unit x}|values_agg}"),
                        java("combine(valuesAgg, single);", "combine(single, valuesAgg);"),
                        SWAP_IN_FLIP.get(0),
                        SWAP_IN_FLIP.get(1),
                        SWAP_IN_EVAL.get(0),
                        SWAP_IN_EVAL.get(1));
            case STALE_AGG ->
                List.of(
                        text("values_agg = {empty}", "# values_agg stays as it is"),
                        java("        valuesAgg = op.empty();", "        // valuesAgg stays as it is."));
            case BARE_VALUES -> List.of(text(CELL, "{unit values.pop()}"), java(JAVA_CELL, "op.unit(x);"));
            case FLIP_ONLY ->
                List.of(text("@FLIP_RESET", "@FLIP_RESET\n    return @FLIP_RESET"), java("flip();", "flip(); return;"));
            case TOP_ONLY ->
                List.of(
                        text("{finalize {top|values_agg}}", "{finalize top}, or {finalize values_agg} if no top"),
                        java("op.combine(top, valuesAgg)", "cumAggs.isEmpty() ? valuesAgg : top"));

            case SWAPPED_ORDER ->
                List.of(
                        text("{agg|{unit x}}", "{{unit x}|agg}"),
                        java("combine(agg, op.unit(x));", "combine(op.unit(x), agg);"));
            case NEVER_POPS ->
                List.of(
                        text("values.drop_front()", "# nothing is removed"),
                        java("values.dropFront();", "// Nothing is removed."));
            case TOO_LONG -> List.of(KEEP_GONE, text(LOOP, "for x in gone + values:"));
            case TOO_SHORT -> List.of(text(LOOP, "for x in values[1:]:"));
            case MISSES_NEWEST -> List.of(text(LOOP, "for x in values[:-1]:"));
            case LAGGED -> List.of(KEEP_GONE, LOOP_LATE);
            case MISSES_FIRST -> List.of(WAIT);
            case MISSES_LAST -> List.of(KEEP_GONE, WAIT, LOOP_LATE);
            case STARTS_AT_ZERO -> List.of(text("agg = {empty}", "agg = 0"));
            case WHOLE_DIVISION -> List.of(text(RESULT, "int({finalize agg})"));
            case WHOLE_DIVISION_DOWN -> List.of(text(RESULT, "floor({finalize agg})"));
            case SINGLE_PRECISION -> List.of(text(RESULT, "float32({finalize agg})"));
            case EXACT, DRIFT, STUCK_NAN, CANCELLATION -> List.of();
        };
    }

    private static Edit text(String old, String changed) {
        return new Edit(Listing.PSEUDOCODE, old, changed);
    }

    private static Edit java(String old, String changed) {
        return new Edit(Listing.JAVA, old, changed);
    }
}
