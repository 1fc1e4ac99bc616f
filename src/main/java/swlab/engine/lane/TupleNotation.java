package swlab.engine.lane;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;

/** The ways to write an aggregate of several fields, such as {@code (3, 4.5, 2)}, from the widest to the narrowest. */
public enum TupleNotation {
    WHOLE,

    /** The fields without brackets, on as many lines as there is room for. */
    FIELDS,

    /** Only the result that the fields give, because part of a number would read as a different number. */
    RESULT;

    private static final Pattern TUPLE = Pattern.compile("\\([^(),]+(, [^(),]+){1,7}\\)");

    /** Fields are not separated by commas here, because without the brackets those would read as decimal marks. */
    private static final String BETWEEN_FIELDS = "|";

    static boolean isTuple(String label) {
        return TUPLE.matcher(label).matches();
    }

    /** How many fields a label has. Any label that is no tuple has one. */
    static int fields(String label) {
        return isTuple(label) ? split(label).size() : 1;
    }

    /** The widest notation in which the last of a cell's labels is not cut. */
    static TupleNotation fitting(Sketch sketch, Rect cell, Pen pen, String... labels) {
        String last = labels[labels.length - 1];
        if (!isTuple(last) || !isCut(sketch, Sketch.labelPlace(cell), pen, labels)) {
            return WHOLE;
        }
        List<String> lines = lines(sketch, cell, last);
        return lines.stream().anyMatch(line -> isCut(sketch, line(cell, 0, lines.size()), pen, line)) ? RESULT : FIELDS;
    }

    static void writeFields(Sketch sketch, String key, Rect cell, Pen pen, String tuple) {
        List<String> lines = lines(sketch, cell, tuple);
        for (int i = 0; i < lines.size(); i++) {
            Rect line = line(cell, i, lines.size());
            sketch.label(key + "/field" + i, line, pen.sized(Math.min(pen.size(), line.height() * 0.9)), lines.get(i));
        }
    }

    /** The result is empty if the aggregate has none. */
    static void writeResult(Sketch sketch, String key, Rect cell, Pen pen, String result) {
        Rect inside = line(cell, 0, 1);
        String fitted = sketch.fit(inside, pen, result).text();
        String text = result.isEmpty() || fitted.endsWith("…") ? "(…)" : fitted.replace("≈→", "→≈");
        sketch.label(key + "/label", inside, pen, text);
    }

    private static Rect line(Rect cell, int index, int count) {
        Rect inside = cell.inset(3, 2);
        double height = inside.height() / count;
        return new Rect(inside.x(), inside.y() + index * height, inside.width(), height);
    }

    private static List<String> lines(Sketch sketch, Rect cell, String tuple) {
        List<String> fields = split(tuple);
        double rows = Math.max(1, Math.floor(line(cell, 0, 1).height() / sketch.least()));
        int each = (int) Math.ceil(fields.size() / rows);
        List<String> lines = new ArrayList<>();
        for (int from = 0; from < fields.size(); from += each) {
            lines.add(String.join(BETWEEN_FIELDS, fields.subList(from, Math.min(fields.size(), from + each))));
        }
        return lines;
    }

    private static List<String> split(String tuple) {
        return List.of(tuple.substring(1, tuple.length() - 1).split(", ", -1));
    }

    private static boolean isCut(Sketch sketch, Rect within, Pen pen, String... texts) {
        Fit fit = sketch.fit(within, pen, texts);
        return fit.text().endsWith("…")
                || (!fit.text().isEmpty() && fit.size() < Math.min(sketch.least(), within.height()));
    }
}
