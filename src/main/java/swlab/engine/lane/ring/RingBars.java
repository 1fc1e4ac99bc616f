package swlab.engine.lane.ring;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Columns;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.TupleNotation;
import swlab.engine.picture.Face;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Stroke;

/**
 * One bar for each older slot, as wide as the values it covers. What a bar still lacks is dashed, so the staircase is
 * seen being built. When height is short, the bars that matter least become strips without text.
 */
final class RingBars<A> {
    private static final double THINNEST = 4;
    private static final double LOWEST_WITH_TEXT = 17;

    private final LaneView<A> view;
    private final RingScene<A> scene;
    private final Map<Integer, Rect> rows = new LinkedHashMap<>();
    private final Rect topRow;
    private final int lacking;
    private final int narrowLength;

    RingBars(LaneView<A> view, RingScene<A> scene, double top, double floor, double pitch) {
        this.view = view;
        this.scene = scene;
        narrowLength = Math.min(Columns.MOST_CHARACTERS, view.words().narrowLength());
        lacking = scene.regions().stream()
                .filter(region -> !region.isRaw() && region.reach() < scene.goal() && region.from() < region.to())
                .mapToInt(RingScene.Region::from)
                .findFirst()
                .orElse(-1);
        List<Integer> slots = view.columns().shown(scene.front(), scene.goal());
        double room = floor - top;
        double even = Math.min(pitch, room / Math.max(1, slots.size()));
        List<Integer> tall = even >= Math.max(LOWEST_WITH_TEXT + 2, view.sizes().small() * 1.3)
                ? slots
                : worthText(slots, room, pitch);
        double high = tall.size() == slots.size() ? even : pitch;
        double low = Math.min(pitch, (room - tall.size() * high) / Math.max(1, slots.size() - tall.size()));
        double y = floor;
        for (int i = slots.size() - 1; i >= 0; i--) {
            double height = tall.contains(slots.get(i)) ? high : low;
            y -= height;
            if (height >= 2) {
                rows.put(slots.get(i), row(y, height));
            }
        }
        topRow = rows.getOrDefault(scene.front(), row(floor - pitch, pitch));
    }

    private List<Integer> worthText(List<Integer> slots, double room, double pitch) {
        int affordable = Math.max(1, (int) ((room - slots.size() * THINNEST) / (pitch - THINNEST)));
        return Stream.concat(Stream.of(scene.front(), lacking), scene.touched().stream())
                .distinct()
                .filter(slots::contains)
                .limit(affordable)
                .toList();
    }

    void draw() {
        rows.forEach(this::drawSlot);
        RingScene.Part<A> mid = scene.mid();
        Rect midRow = rows.get(lacking);
        if (mid != null && midRow != null) {
            bar("mid", midRow, Role.EXTRA, mid);
            view.sketch().comesFrom("mid", "back");
        }
        RingScene.Part<A> back = scene.back();
        if (back != null && back.from() < back.to()) {
            bar("back", topRow, Role.NEWER, back);
            view.sketch().comesFrom("back", "slot" + back.from());
        }
    }

    /** Names the bars. An aggregate that has no bar is written out after the ring. */
    void name(Rect ring) {
        RingScene.Part<A> back = scene.back();
        if (back != null && back.from() == back.to()) {
            noteBeside("back/equation", ring, equation("back", back), Role.NEWER);
        } else if (back != null) {
            Rect bar = span(back, topRow);
            Pen pen = view.name(Role.NEWER);
            String name = hasText(back, topRow) ? "back" : equation("back", back);
            double x = Math.min(bar.x(), view.area().right() - pen.width(name));
            double apart = view.sizes().line() * 0.55;
            if (!view.noteRight("back/name", bar, name, pen)
                    && !view.sketch().note("back/name", x, bar.y() - apart, name, pen)) {
                view.sketch().note("back/name", x, bar.bottom() + apart, name, pen);
            }
        }
        RingScene.Part<A> mid = scene.mid();
        if (mid != null) {
            nameMid(mid, ring);
        }
        if (rows.containsKey(scene.front())) {
            view.noteLeft(
                    "front/name",
                    view.columns().cell(scene.front(), topRow.y(), topRow.height()),
                    "ring[F]",
                    view.name(scene.regionOf(scene.front()).role()));
        }
    }

    /**
     * Names mid. Once no slot needs mid it has no bar, so its value is written beside the slot that it has just
     * finished, or another.
     */
    private void nameMid(RingScene.Part<A> mid, Rect ring) {
        Rect row = rows.get(lacking);
        if (row != null) {
            Rect bar = view.columns().span(lacking, mid.to(), row.y(), row.height());
            Pen pen = view.name(Role.EXTRA);
            // On the left it stands beside another bar, so there it brings its value along.
            if (!view.noteRight("mid/name", bar, hasText(mid, row) ? "mid" : equation("mid", mid), pen)) {
                view.noteLeft("mid/name", bar, equation("mid", mid), pen);
            }
            return;
        }
        for (int arrival :
                Stream.concat(scene.touched().stream(), rows.keySet().stream()).toList()) {
            Rect other = rows.get(arrival);
            if (other != null
                    && view.noteRight("mid/equation", span(mid, other), equation("mid", mid), view.name(Role.EXTRA))) {
                return;
            }
        }
        noteBeside("mid/equation", ring, equation("mid", mid), Role.EXTRA);
    }

    private void noteBeside(String key, Rect of, String text, Role role) {
        if (!view.noteRight(key, of, text, view.name(role))) {
            view.noteLeft(key, of, text, view.name(role));
        }
    }

    private void drawSlot(int arrival, Rect row) {
        RingScene.Region region = scene.regionOf(arrival);
        int reach = region.reachOf(arrival);
        if (reach < scene.goal() && arrival != lacking) {
            Rect rest = view.columns().span(reach, scene.goal(), row.y(), row.height());
            if (row.height() >= 9) {
                view.sketch().box("lacks" + arrival, rest, Role.MUTED, Look.DASHED);
            } else {
                view.sketch()
                        .line(
                                "lacks" + arrival + "/thin",
                                rest.x(),
                                rest.centerY(),
                                rest.right(),
                                rest.centerY(),
                                Role.MUTED,
                                Stroke.DASHED);
            }
        }
        bar(
                "covers" + arrival,
                row,
                region.role(),
                new RingScene.Part<>(
                        scene.slot().apply(arrival),
                        arrival,
                        reach,
                        scene.touched().contains(arrival)));
        view.sketch().comesFrom("covers" + arrival, "slot" + arrival);
    }

    private void bar(String key, Rect row, Role role, RingScene.Part<A> part) {
        if (hasText(part, row)) {
            view.aggregate(
                    key,
                    span(part, row),
                    role,
                    part.touched() ? Look.STRONG : Look.TINT,
                    part.aggregate(),
                    part.from(),
                    part.to());
        } else {
            Look touched = row.height() < LOWEST_WITH_TEXT ? Look.SOLID : Look.STRONG;
            view.sketch().box(key, span(part, row), role, part.touched() ? touched : Look.TINT);
        }
    }

    private String equation(String name, RingScene.Part<A> part) {
        return name + " = "
                + AggregateFormatter.brief(
                        view.text(part.aggregate(), part.from(), part.to()),
                        view.words().tape());
    }

    private Rect span(RingScene.Part<A> part, Rect row) {
        return view.columns().span(part.from(), part.to(), row.y(), row.height());
    }

    private Rect row(double y, double height) {
        return new Rect(view.area().x(), y, view.area().width(), height)
                .inset(0, Math.min(2.5, Math.max(0.9, height * 0.06)));
    }

    /** A bar without room for its aggregate as a whole is a plain strip, so that bars have one notation. */
    private boolean hasText(RingScene.Part<A> part, Rect row) {
        double least = view.sketch().least();
        String text = view.text(part.aggregate(), part.from(), part.to());
        double needed = Face.MONO.width("0", least) * Math.min(text.length(), narrowLength);
        return row.height() >= Math.max(LOWEST_WITH_TEXT - 2, least + 2)
                && span(part, row).width() * 0.86 >= needed
                && view.notation(span(part, row), text) == TupleNotation.WHOLE;
    }
}
