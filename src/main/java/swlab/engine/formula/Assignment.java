package swlab.engine.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** One {@code field = formula} of a line. The field of a bare formula has the empty name. */
record Assignment(String field, String formula, int line) {
    private static final Messages TEXT = Messages.of(Assignment.class);
    private static final Pattern NAMED = Pattern.compile("(\\p{L}[\\p{L}\\d_]*)\\s*=(?!=)\\s*(.*)", Pattern.DOTALL);

    /** Splits at the commas and semicolons outside brackets. */
    static List<Assignment> split(Part.Line line) {
        String text = line.text();
        List<Assignment> assignments = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i <= text.length() && depth >= 0; i++) {
            char c = i < text.length() ? text.charAt(i) : ';';
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (depth == 0 && (c == ',' || c == ';')) {
                String piece = text.substring(start, i).strip();
                Matcher named = NAMED.matcher(piece);
                if (named.matches()) {
                    assignments.add(
                            new Assignment(named.group(1).toLowerCase(Locale.ROOT), named.group(2), line.number()));
                } else if (!piece.isEmpty()) {
                    assignments.add(new Assignment("", piece, line.number()));
                }
                start = i + 1;
            }
        }
        if (depth != 0) {
            throw new BadInput(
                    "",
                    line.number(),
                    TEXT.get(depth > 0 ? "unclosed" : "unopened", line.part().id()));
        }
        return assignments;
    }

    Term compile(TermCompiler compiler) {
        if (formula.isEmpty()) {
            throw complaint("noFormula", field);
        }
        try {
            return compiler.compile(formula);
        } catch (BadInput e) {
            throw e.at("", line);
        }
    }

    BadInput complaint(String key, Object... arguments) {
        return new BadInput("", line, TEXT.get(key, arguments));
    }
}
