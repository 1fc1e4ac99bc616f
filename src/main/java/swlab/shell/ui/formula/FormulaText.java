package swlab.shell.ui.formula;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import swlab.engine.formula.Part;
import swlab.engine.text.BadInput;

/** What the editor's boxes hold, one text per part, and the scenario's {@code formula} lines that it stands for. */
record FormulaText(Map<Part, String> parts) {
    /** Only a line that sets a field starts a formula; any other continues the one before. */
    private static final Pattern NEXT_FIELD = Pattern.compile("\\R\\s*(?=\\p{L}[\\p{L}\\d_]*\\s*=(?!=))");

    static FormulaText of(List<String> formulas) {
        Map<Part, String> parts = new EnumMap<>(Part.class);
        for (String formula : formulas) {
            Part.Line line;
            try {
                line = Part.read(formula, 0);
            } catch (BadInput noPart) {
                // A line of no known part is not dropped. It goes into a box, and the complaint about it follows.
                line = new Part.Line(Part.COMBINE, formula, 0);
            }
            Part part = line.part();
            parts.merge(
                    part,
                    line.text(),
                    (old, more) -> part == Part.NAME ? more : old + (part == Part.COMBINE ? "\n" : ", ") + more);
        }
        return new FormulaText(parts);
    }

    String get(Part part) {
        return parts.getOrDefault(part, "");
    }

    List<String> formulas() {
        return Stream.of(Part.values())
                .flatMap(part -> NEXT_FIELD
                        .splitAsStream(get(part))
                        .map(text -> text.replaceAll("[\\h\\v]+", " ").strip())
                        .filter(text -> !text.isEmpty())
                        .map(text -> part.id() + " " + text))
                .toList();
    }

    /** Finds the part that caused a complaint from {@link Definition#parse}. */
    Part blamed(BadInput complaint) {
        if (complaint.line() > 0) {
            return Part.read(formulas().get((int) complaint.line() - 1), 0).part();
        }
        return Stream.of(Part.EMPTY, Part.UNIT, Part.COMBINE)
                .filter(part -> get(part).isBlank())
                .findFirst()
                .orElse(Part.FINALIZE);
    }
}
