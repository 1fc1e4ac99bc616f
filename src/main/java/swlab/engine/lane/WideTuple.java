package swlab.engine.lane;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;

/** Writes an aggregate of several fields, such as {@code (3, 4.5, 2)}, that is too wide for one line of its cell. */
final class WideTuple {
    private static final Pattern TUPLE = Pattern.compile("\\([^(),]+(, [^(),]+){1,7}\\)");

    /** Fields are not separated by commas here, because without the brackets those would read as decimal marks. */
    private static final String BETWEEN_FIELDS = "|";

    private WideTuple() {}

    static boolean isTuple(String label) {
        return TUPLE.matcher(label).matches();
    }

    /** Whether the last of a cell's labels is a tuple, and would be cut. */
    static boolean overflows(Sketch sketch, Rect cell, Pen pen, String... labels) {
        return isTuple(labels[labels.length - 1])
                && isCut(sketch, cell.inset(Math.min(7, cell.width() / 14), 1), pen, labels);
    }

    /** The fields go on as many lines as there is room for. If one would still be cut, the stand-in is written. */
    static void write(Sketch sketch, String key, Rect inside, Pen pen, String tuple, String standIn) {
        List<String> lines = lines(
                List.of(tuple.substring(1, tuple.length() - 1).split(", ", -1)), inside.height() / sketch.least());
        double height = inside.height() / lines.size();
        Pen small = pen.sized(Math.min(pen.size(), height * 0.9));
        if (lines.stream().anyMatch(line -> isCut(sketch, inside, small, line))) {
            // Part of a number would read as a different number.
            Fit fit = sketch.fit(inside, pen, standIn);
            String text = standIn.isEmpty() || fit.text().endsWith("…")
                    ? "(…)"
                    : fit.text().replace("≈→", "→≈");
            sketch.label(key + "/label", inside, pen, text);
            return;
        }
        for (int i = 0; i < lines.size(); i++) {
            sketch.label(
                    key + "/field" + i,
                    new Rect(inside.x(), inside.y() + i * height, inside.width(), height),
                    small,
                    lines.get(i));
        }
    }

    private static List<String> lines(List<String> fields, double rows) {
        int each = (int) Math.ceil(fields.size() / Math.max(1, Math.floor(rows)));
        List<String> lines = new ArrayList<>();
        for (int from = 0; from < fields.size(); from += each) {
            lines.add(String.join(BETWEEN_FIELDS, fields.subList(from, Math.min(fields.size(), from + each))));
        }
        return lines;
    }

    private static boolean isCut(Sketch sketch, Rect within, Pen pen, String... texts) {
        Fit fit = sketch.fit(within, pen, texts);
        return fit.text().endsWith("…")
                || (!fit.text().isEmpty() && fit.size() < Math.min(sketch.least(), within.height()));
    }
}
