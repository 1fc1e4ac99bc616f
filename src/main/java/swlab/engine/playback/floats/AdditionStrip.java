package swlab.engine.playback.floats;

import java.math.BigDecimal;
import java.util.List;
import swlab.engine.exact.Loss;
import swlab.engine.lane.Sizes;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Face;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Look;
import swlab.engine.picture.Motion;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Route;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.text.Messages;

/**
 * One step of a running total, left to right: the total and the value, their exact answer with the digits that have no
 * room, and the float that is stored. All steps of a run use the same places.
 */
final class AdditionStrip {
    /** When the value has arrived, and when the new total is stored, in beats. */
    static final double ARRIVED = 1.2;

    static final double STORED = 2.2;

    private static final Messages TEXT = Messages.of(AdditionStrip.class);
    private static final int ANSWER_CHARACTERS = 23;

    /** The signs and the padding, in characters. */
    private static final double BETWEEN = 2.5;

    private final Sketch sketch;
    private final Sizes sizes;
    private final double size;
    private final Rect total;
    private final Rect value;
    private final Rect answer;
    private final Rect stored;

    /** The cells are wide enough for totals and values of so many characters. */
    AdditionStrip(Sketch sketch, Sizes sizes, int totalLength, int valueLength) {
        this.sketch = sketch;
        this.sizes = sizes;
        Rect area = sketch.area();
        double height = area.height() - 2 * sizes.line();
        int totals = Math.max(4, totalLength) + 1;
        int values = Math.max(4, valueLength) + 1;
        double character = Math.min(
                area.width() / (2 * totals + values + ANSWER_CHARACTERS + 3 * BETWEEN),
                Face.MONO.width("0", Math.min(sizes.digit() * 1.15, height * 0.72)));
        this.size = Math.max(Fit.SMALLEST, character / Face.MONO.width("0", 1));
        this.total = new Rect(area.x(), area.y() + sizes.line(), totals * character, height);
        this.value = new Rect(total.right() + BETWEEN * character, total.y(), values * character, height);
        this.answer = new Rect(value.right() + BETWEEN * character, total.y(), ANSWER_CHARACTERS * character, height);
        this.stored = new Rect(answer.right() + BETWEEN * character, total.y(), totals * character, height);
    }

    /** The value flies in from its place on the stream. Returns where the digits without room are. */
    Rect draw(Addition addition, Rect onStream, Role oldTotal, Role newTotal, boolean concealed) {
        sketch.cell("total", total, oldTotal, Look.TINT, size, addition.left().text());
        Cell operand = Cell.of(addition.right().text(), Role.PLAIN, Look.OUTLINE, size);
        operand.draw(sketch, "value", value);
        sketch.fly(operand, Route.through(onStream, value), new Motion.Cue(0, ARRIVED));
        sketch.cue("value", Motion.Cue.at(ARRIVED));
        sign("sign", total, value, addition.sign());
        sign("answer/sign", value, answer, "=");
        sketch.cell(
                "stored",
                stored,
                newTotal,
                Look.STRONG,
                size,
                concealed ? "?" : addition.result().text());
        sketch.cue("answer", new Motion.Cue(ARRIVED, ARRIVED + 0.4));
        sketch.cue("stored", new Motion.Cue(STORED - 0.4, STORED));
        Rect tail = drawAnswer(addition, concealed);
        sketch.line(
                "stored/arrow",
                Math.min(tail.right() + size * 0.5, stored.x() - size),
                stored.centerY(),
                stored.x() - 6,
                stored.centerY(),
                Role.MUTED,
                Stroke.ARROW);
        name("total/name", total, TEXT.get("strip.total"));
        name("value/name", value, TEXT.get(addition.subtracts() ? "strip.leaves" : "strip.arrives"));
        name("stored/name", stored, TEXT.get("strip.stored"));
        boolean whole = addition.left().asDouble() % 1 == 0 && addition.right().asDouble() % 1 == 0;
        if (whole || !addition.rounds() || !name("answer/name", answer, TEXT.get("strip.answerOfFloats"))) {
            name("answer/name", answer, TEXT.get("strip.answer"));
        }
        return tail;
    }

    private Rect drawAnswer(Addition addition, boolean concealed) {
        Pen pen = Pen.mono(size, Role.PLAIN);
        Loss loss =
                Loss.of(addition.left(), addition.right(), addition.subtracts()).orElse(null);
        int room = Loss.digitsKept(addition.left());
        String digits = concealed ? "?" : loss == null ? addition.result().text() : digits(addition.exact());
        int cut = loss == null || concealed ? digits.length() : afterDigits(digits, room);
        if (digits.length() > ANSWER_CHARACTERS
                || pen.width(digits) > answer.width() + 1
                || (loss != null && !concealed && cut == digits.length())) {
            sketch.label(
                    "answer/words",
                    answer,
                    Pen.sans(sizes.small() * 1.1, Role.MUTED),
                    loss == null ? digits : TEXT.get("strip.tooLong", room));
            return answer;
        }
        sketch.text("answer/kept", answer.x(), answer.centerY(), digits.substring(0, cut), pen);
        double edge = answer.x() + pen.width(digits.substring(0, cut));
        if (loss == null || concealed) {
            return Rect.between(answer.x(), answer.y(), edge, answer.bottom());
        }
        Role role = loss.swallows() ? Role.WRONG : Role.MUTED;
        Rect tail = new Rect(edge + 2, answer.y(), pen.width(digits.substring(cut)) + 6, answer.height());
        sketch.box("answer/tail", tail, role, Look.DASHED);
        sketch.text(
                "answer/tail/label",
                tail.centerX(),
                tail.centerY(),
                digits.substring(cut),
                Pen.mono(size, role).centered());
        double y = answer.bottom();
        sketch.line(
                "answer/brace",
                Role.MUTED,
                1.4,
                Stroke.SOLID,
                List.of(
                        new Point(answer.x(), y - 5),
                        new Point(answer.x(), y),
                        new Point(edge - 2, y),
                        new Point(edge - 2, y - 5)));
        y += sizes.line() * 0.55;
        Pen remark = Pen.bold(sizes.small(), role);
        String rounded =
                TEXT.get(loss.amount() * addition.exact().signum() < 0 ? "strip.roundedUp" : "strip.roundedDown");
        sketch.note(
                "answer/noRoom",
                tail.x() + 2,
                y,
                remark.firstThatFits(sketch.area().right() - tail.x() - 3, List.of(rounded, TEXT.get("strip.noRoom"))),
                remark);
        sketch.note(
                "answer/room",
                edge - 10,
                y,
                TEXT.get("strip.room", room),
                Pen.sans(sizes.small(), Role.MUTED).right());
        return tail;
    }

    /** A long fraction ends in an ellipsis. A long whole number stays as it is, and so does not fit. */
    private static String digits(BigDecimal exact) {
        String all = exact.stripTrailingZeros().toPlainString();
        int point = all.indexOf('.');
        return all.length() > ANSWER_CHARACTERS && point >= 0 && point < ANSWER_CHARACTERS - 2
                ? all.substring(0, ANSWER_CHARACTERS - 1) + "…"
                : all;
    }

    /** The index after so many significant digits, or the length if no more follow. */
    private static int afterDigits(String number, int count) {
        int seen = 0;
        for (int i = 0; i < number.length(); i++) {
            char character = number.charAt(i);
            if (Character.isDigit(character) && (seen > 0 || character != '0') && ++seen > count) {
                return i;
            }
        }
        return number.length();
    }

    private void sign(String key, Rect left, Rect right, String sign) {
        sketch.text(
                key,
                (left.right() + right.x()) / 2,
                left.centerY(),
                sign,
                Pen.mono(size, Role.PLAIN).centered());
    }

    private boolean name(String key, Rect cell, String name) {
        Pen pen = Pen.sans(sizes.small(), Role.MUTED);
        double x = Math.min(cell.x() + 1, sketch.area().right() - pen.width(name) - 1);
        return sketch.note(key, x, cell.y() - sizes.line() * 0.5, name, pen);
    }
}
