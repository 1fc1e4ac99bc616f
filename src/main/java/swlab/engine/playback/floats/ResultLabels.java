package swlab.engine.playback.floats;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import swlab.engine.exact.Accuracy;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Sizes;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;

/** The words and numbers on a {@link ResultPlot}. Most are notes, and so are left out where they have no room. */
record ResultLabels(Sketch sketch, ResultGrid grid, Sizes sizes, Clearing clearing) {
    /** A longer result is left to its card. */
    static final int LONGEST_LABEL = 6;

    private static final Messages TEXT = Messages.of(ResultLabels.class);

    /** Neighbouring results that are off the scale for the same reason share one box. */
    void drawOffScale(boolean wrong) {
        double height = Math.min(sizes.line() * 1.5, sketch.area().height() / 4);
        for (int row = grid.slots().first(); row <= grid.reached(); row++) {
            List<String> texts = offScale(row, wrong);
            int from = row;
            while (row < grid.reached() && offScale(row + 1, wrong).equals(texts)) {
                row++;
            }
            if (!texts.isEmpty()) {
                Role role = wrong ? Role.WRONG : Role.MUTED;
                double y = wrong ? grid.scale().start() - height : sketch.area().y() + 2;
                Rect box = grid.slots().span(from, row, y, height);
                String key = "beyond" + wrong + from;
                sketch.box(key, box, wrong ? role : Role.RULE, Look.TINT);
                Pen pen = Pen.sans(sizes.small() * 1.1, role).centered();
                sketch.label(
                        key + "/label",
                        box.inset(3, 0),
                        pen,
                        pen.sized(sizes.small()).firstThatFits(box.width() - 6, texts));
                sketch.spot(key, box, texts.get(0));
            }
        }
    }

    /** From the fullest wording to the shortest; none if the plot shows these lanes' results. */
    private List<String> offScale(int row, boolean wrong) {
        List<ErrorCurve> beyond = grid.curves().stream()
                .filter(curve -> grid.at(curve, row).isWrong() == wrong
                        && grid.at(curve, row).result() != null
                        && !grid.range().shows(grid.at(curve, row).result()))
                .toList();
        if (beyond.isEmpty()) {
            return List.of();
        }
        double value = ResultRange.number(grid.at(beyond.get(0), row).result());
        String text = Digits.about(value, 3);
        String sign = wrong ? "✗ " : value > 0 ? "↑ " : value < 0 ? "↓ " : "";
        String brief = sign + text.replace("Infinity", "∞");
        String named = who(beyond) + ": " + (wrong ? "✗ " : "") + text;
        return Double.isFinite(value)
                ? List.of(
                        (value > 0 ? "↑ " : "↓ ") + TEXT.get("drift.offScale", named),
                        TEXT.get("drift.offScale", brief),
                        named,
                        brief,
                        text,
                        sign.strip())
                : List.of(named, brief, text.replace("Infinity", "∞"), sign.strip());
    }

    void drawNumbers(int row) {
        Set<String> written = new HashSet<>();
        for (ErrorCurve curve : grid.curves()) {
            Accuracy now = grid.at(curve, row);
            String text = AggregateFormatter.result(now.result());
            if (grid.range().shows(now.result())
                    && (text.length() <= LONGEST_LABEL || (now.isWrong() && row == grid.reached()))
                    && written.add(text)) {
                Point point = grid.point(row, now.result());
                boolean below = now.isWrong() && ResultRange.number(now.result()) < ResultRange.number(now.exact());
                Pen pen = Pen.mono(sizes.small() * 1.15, now.isWrong() ? Role.WRONG : Role.ANSWER);
                clearing.over("row" + row + ":number" + written.size(), point, below, text, pen);
            }
        }
    }

    void drawDistance() {
        Set<String> written = new HashSet<>();
        for (ErrorCurve curve : grid.curves()) {
            Accuracy now = grid.at(curve, grid.reached());
            if (now.isWrong()
                    && grid.range().shows(now.result())
                    && grid.range().shows(now.exact())
                    && written.add(now.distance())) {
                Pen pen = Pen.bold(sizes.small() * 1.15, Role.WRONG);
                double y = (grid.point(grid.reached(), now.result()).y()
                                + grid.point(grid.reached(), now.exact()).y())
                        / 2;
                String key = "row" + grid.reached() + ":" + curve.algorithm().id() + "/distance";
                clearing.beside(key, new Point(grid.slots().x(grid.reached()), y), now.distance(), pen);
            }
        }
    }

    /** Lines are named where they part, or at their end while they are one. */
    void drawNames() {
        int parting = IntStream.rangeClosed(grid.slots().first(), grid.reached())
                .filter(row -> grid.curves().stream()
                                .map(curve -> grid.at(curve, row).isWrong())
                                .distinct()
                                .count()
                        > 1)
                .findFirst()
                .orElse(0);
        int agreed = IntStream.rangeClosed(grid.slots().first(), parting > 0 ? parting - 1 : grid.reached())
                .filter(each ->
                        grid.range().shows(grid.at(grid.curves().get(0), each).result()))
                .max()
                .orElse(0);
        if (agreed > 0 && (agreed < parting - 1 || parting == 0)) {
            Accuracy shared = grid.at(grid.curves().get(0), agreed);
            Point point = grid.point(agreed, shared.result());
            clearing.beside(
                    "row" + agreed + ":all",
                    point,
                    who(grid.curves()),
                    Pen.bold(sizes.small() * 1.1, shared.isWrong() ? Role.WRONG : Role.ANSWER));
        }
        if (parting > 0) {
            drawNamesApart(parting);
        }
    }

    private void drawNamesApart(int row) {
        for (boolean wrong : new boolean[] {false, true}) {
            List<ErrorCurve> named = grid.curves().stream()
                    .filter(curve -> grid.at(curve, row).isWrong() == wrong
                            && grid.range().shows(grid.at(curve, row).result()))
                    .toList();
            if (!named.isEmpty()) {
                Point point = grid.point(row, grid.at(named.get(0), row).result());
                Pen pen = Pen.bold(sizes.small() * 1.1, wrong ? Role.WRONG : Role.ANSWER);
                String key = "row" + row + ":name" + wrong;
                boolean freeOnLeft = row == grid.slots().first()
                        || !grid.range().shows(grid.at(named.get(0), row - 1).result());
                boolean written = freeOnLeft && clearing.before(key, point, who(named), pen);
                if (!written
                        && grid.range()
                                .shows(grid.at(named.get(0), grid.reached()).result())) {
                    Point end = grid.point(
                            grid.reached(),
                            grid.at(named.get(0), grid.reached()).result());
                    clearing.beside("row" + grid.reached() + ":name" + wrong, end, who(named), pen);
                }
            }
        }
    }

    private String who(List<ErrorCurve> some) {
        return some.size() == grid.curves().size() && some.size() > 1
                ? TEXT.get(some.size() == 2 ? "drift.both" : "drift.all")
                : some.stream().map(curve -> curve.algorithm().title()).collect(Collectors.joining(", "));
    }
}
