package swlab.engine.playback.floats;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
import swlab.engine.value.Digits;

/**
 * One step of a running total, left to right: the total and the value, their exact answer with the digits that have no
 * room, and the float that is stored. A step that rounds nothing is a plain equation.
 */
final class AdditionStrip {
    /** When the value has arrived, and when the new total is stored, in beats. */
    static final double ARRIVED = 1.2;

    static final double STORED = 2.2;

    private static final Messages TEXT = Messages.of(AdditionStrip.class);
    private static final int ANSWER_CHARACTERS = 23;

    /** The signs and the padding, in characters. */
    private static final double BETWEEN = 2.2;

    private final Sketch sketch;
    private final Sizes sizes;
    private final boolean named;
    private final boolean showsAnswer;
    private final double size;
    private final Rect total;
    private final Rect value;
    private final Rect answer;
    private final Rect stored;

    /**
     * The cells are wide enough for totals and values of so many characters.
     *
     * @param named whether there is a line above the cells for their names
     */
    AdditionStrip(Sketch sketch, Sizes sizes, boolean named, int totalLength, int valueLength) {
        this.sketch = sketch;
        this.sizes = sizes;
        this.named = named;
        Rect area = sketch.area();
        double top = area.y() + (named ? sizes.line() : 0);
        double height = area.bottom() - sizes.line() - top;
        double totals = characters(totalLength);
        double values = characters(valueLength);
        double plain = plainCharacters(totalLength, valueLength);
        double full = plain + ANSWER_CHARACTERS + BETWEEN;
        this.showsAnswer = full * Face.MONO.width("0", leastDigits(sizes)) <= area.width();
        double character = Math.min(
                area.width() / (showsAnswer ? full : plain),
                Face.MONO.width("0", Math.min(sizes.digit(), height * 0.8)));
        this.size = Math.max(Fit.SMALLEST, character / Face.MONO.width("0", 1));
        this.total = new Rect(area.x(), top, totals * character, height);
        this.value = new Rect(total.right() + BETWEEN * character, total.y(), values * character, height);
        this.answer = new Rect(value.right() + BETWEEN * character, total.y(), ANSWER_CHARACTERS * character, height);
        this.stored = new Rect(answer.right() + BETWEEN * character, total.y(), totals * character, height);
    }

    /** Whether a width has room at least for the equation without its exact answer. */
    static boolean fits(double width, Sizes sizes, int totalLength, int valueLength) {
        return plainCharacters(totalLength, valueLength) * Face.MONO.width("0", leastDigits(sizes)) <= width;
    }

    /** Digits do not shrink below the words around them, unless those are very large. */
    private static double leastDigits(Sizes sizes) {
        return Math.min(sizes.small(), 20);
    }

    private static double plainCharacters(int totalLength, int valueLength) {
        return 2 * characters(totalLength) + characters(valueLength) + 2 * BETWEEN;
    }

    /** The width of a cell for a text of some length, in characters. */
    private static double characters(int length) {
        return Math.max(3, length) + (length > 5 ? 1.25 : 1);
    }

    /** The value flies in from its place on the stream. Returns where the digits without room are, if any are. */
    @Nullable
    Rect draw(Addition addition, Rect onStream, Role oldTotal, Role newTotal, boolean concealed) {
        sketch.cell("total", total, oldTotal, Look.TINT, size, addition.left().text());
        Cell operand = Cell.of(addition.right().text(), Role.PLAIN, Look.OUTLINE, size);
        operand.draw(sketch, "value", value);
        sketch.fly(operand, Route.through(onStream, value), new Motion.Cue(0, ARRIVED));
        sketch.cue("value", Motion.Cue.at(ARRIVED));
        sign("sign", total, value, addition.sign());
        Loss loss = concealed
                ? null
                : Loss.of(addition.left(), addition.right(), addition.subtracts())
                        .orElse(null);
        sign("answer/sign", value, answer, loss == null || showsAnswer ? "=" : "≈");
        Rect result = loss == null || !showsAnswer ? stored.movedTo(answer.x(), answer.y()) : stored;
        sketch.cell(
                "stored",
                result,
                newTotal,
                Look.STRONG,
                size,
                concealed ? "?" : addition.result().text());
        sketch.cue("answer", new Motion.Cue(ARRIVED, ARRIVED + 0.4));
        sketch.cue("stored", new Motion.Cue(STORED - 0.4, STORED));
        name("total/name", total, TEXT.get("strip.total"));
        name("value/name", value, TEXT.get(addition.subtracts() ? "strip.leaves" : "strip.arrives"));
        name("stored/name", result, TEXT.get("strip.stored"));
        if (loss == null) {
            if (!concealed && addition.isFinite() && !addition.rounds()) {
                Pen pen = Pen.sans(sizes.small(), Role.MUTED);
                String exact = TEXT.get(newTotal == Role.WRONG ? "strip.stillWrong" : "strip.exact");
                sketch.note("stored/exact", result.right() + size, result.centerY(), exact, pen);
            }
            return null;
        }
        if (!showsAnswer) {
            sayRounding(loss, result.x());
            return result;
        }
        Rect tail = drawAnswer(addition, loss);
        sketch.line(
                "stored/arrow",
                Math.min(tail.right() + size * 0.3, stored.x() - size),
                stored.centerY(),
                stored.x() - 6,
                stored.centerY(),
                Role.MUTED,
                Stroke.ARROW);
        boolean whole = addition.left().asDouble() % 1 == 0 && addition.right().asDouble() % 1 == 0;
        if (whole || !name("answer/name", answer, TEXT.get("strip.answerOfFloats"))) {
            name("answer/name", answer, TEXT.get("strip.answer"));
        }
        return tail;
    }

    private Rect drawAnswer(Addition addition, Loss loss) {
        Pen pen = Pen.mono(size, Role.PLAIN);
        int room = Loss.digitsKept(addition.left());
        String digits = digits(addition.exact());
        int cut = afterDigits(digits, room);
        Role role = role(loss);
        if (digits.length() > ANSWER_CHARACTERS || pen.width(digits) > answer.width() + 1 || cut == digits.length()) {
            sketch.label(
                    "answer/words",
                    answer,
                    Pen.sans(sizes.small() * 1.1, Role.MUTED).centered(),
                    TEXT.get("strip.tooLong", room));
            sayRounding(loss, answer.centerX());
            return answer;
        }
        sketch.text("answer/kept", answer.x(), answer.centerY(), digits.substring(0, cut), pen);
        double edge = answer.x() + pen.width(digits.substring(0, cut));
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
        double right = Math.min(edge, sayRounding(loss, tail.x() + 2)) - 12;
        Pen remark = Pen.sans(sizes.small(), Role.MUTED).right();
        y += sizes.line() * 0.55;
        // The words stay near their brace, and so clear of the algorithm's name.
        List<String> words = List.of(TEXT.get("strip.room", room), TEXT.get("strip.room.short", room));
        sketch.note(
                "answer/room", right, y, remark.firstThatFits(right - answer.x() + 3 * sizes.small(), words), remark);
        return tail;
    }

    /** Says under the answer which way it was rounded, and how far. Returns where the words begin. */
    private double sayRounding(Loss loss, double near) {
        Pen pen = Pen.bold(sizes.small(), role(loss));
        String words = TEXT.get(
                loss.amount() < 0 ? "strip.roundedUp" : "strip.roundedDown", Digits.measured(Math.abs(loss.amount())));
        double x = Math.min(near, sketch.area().right() - pen.width(words) - 1);
        sketch.note("answer/rounded", x, answer.bottom() + sizes.line() * 0.55, words, pen);
        return x;
    }

    private static Role role(Loss loss) {
        return loss.swallows() ? Role.WRONG : Role.MUTED;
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
        return named && sketch.note(key, x, cell.y() - sizes.line() * 0.5, name, pen);
    }
}
