package swlab.engine.lane.deque;

import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import swlab.engine.lane.Columns;
import swlab.engine.lane.EmptyPlace;
import swlab.engine.lane.HeightBars;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Tape;
import swlab.engine.picture.Look;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Stroke;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;

/** Values as heights, marked by their fate, above the deque of those still in the running. */
public final class DequePicture<A> {
    private static final Messages TEXT = Messages.of(DequePicture.class);

    /** Who dropped a value is looked up for every picture, so not further ahead than this. */
    private static final int FURTHEST_RIVAL = 2_000;

    /**
     * All by arrival number, with -1 for nobody.
     *
     * @param rival who the newcomer is being compared with
     */
    public record Scene(List<Integer> deque, int first, int end, int newcomer, int rival, boolean rivalLoses) {}

    private enum Fate {
        FRONT(Role.ANSWER, Look.STRONG),
        KEPT(Role.OLDER, Look.TINT),
        NEW(Role.NEWER, Look.STRONG),
        COMPARED(Role.OLDER, Look.STRONG),
        LOSING(Role.WRONG, Look.STRONG),
        LEAVING(Role.WRONG, Look.TINT),
        BEATEN(Role.MUTED, Look.DASHED),
        TIED(Role.MUTED, Look.DASHED),
        DROPPED(Role.MUTED, Look.DASHED),
        EXPIRED(Role.MUTED, Look.TINT);

        private final Role role;
        private final Look look;

        Fate(Role role, Look look) {
            this.role = role;
            this.look = look;
        }
    }

    private final LaneView<A> view;
    private final Scene scene;
    private final BiPredicate<Element, Element> isDroppedBy;

    public DequePicture(LaneView<A> view, Scene scene, BiPredicate<Element, Element> isDroppedBy) {
        this.view = view;
        this.scene = scene;
        this.isDroppedBy = isDroppedBy;
    }

    /** A deque that tells equal values apart by their arrival numbers shows those. */
    public void draw(Rect area, boolean numbered) {
        Rect row = HeightBars.rowBelow(view, area);
        HeightBars bars = new HeightBars(view, area.y() + 2, row.y() - 4);
        if (view.options().hideResult()) {
            drawConcealed(bars, row);
            return;
        }
        boolean dueling = view.columns().shows(scene.rival()) && view.columns().shows(scene.newcomer());
        if (dueling) {
            Rect newcomer = bars.bounds(scene.newcomer());
            view.sketch()
                    .line(
                            "level",
                            bars.bounds(scene.rival()).x(),
                            newcomer.y(),
                            newcomer.x(),
                            newcomer.y(),
                            Role.NEWER,
                            Stroke.DASHED);
        }
        for (int arrival : view.columns().shown(0, scene.end())) {
            Fate fate = fate(arrival);
            String word = TEXT.get("fate." + fate);
            String numberedWord = word + " #" + arrival;
            bars.draw(
                    arrival,
                    fate.role,
                    fate.look,
                    numbered && hasTwin(arrival) && bars.fits(numberedWord) ? numberedWord : word);
        }
        if (scene.deque().isEmpty() && scene.first() == scene.end()) {
            // Before the first push the place takes the room of the heights too.
            drawEmpty(
                    scene.end() == 0
                            ? Rect.between(row.x(), area.y() + area.height() * 0.15, row.right(), row.bottom())
                            : row);
        } else {
            drawDeque(row);
        }
    }

    private void drawEmpty(Rect row) {
        double width = Math.min(
                row.width(), Math.max(3 * view.columns().pitch(), view.sizes().small() * 11));
        double x = Math.min(view.columns().edge(scene.end()) + 4, row.right() - width);
        EmptyPlace.draw(view, "place", new Rect(x, row.y(), width, row.height()), Role.OLDER, "deque");
    }

    /** The deque's front is the result, and the fates point to it, so only the heights remain. */
    private void drawConcealed(HeightBars bars, Rect row) {
        for (int arrival : view.columns().shown(0, scene.end())) {
            boolean inside = arrival >= scene.first();
            bars.draw(arrival, inside ? Role.PLAIN : Role.MUTED, inside ? Look.OUTLINE : Look.DASHED, "");
        }
        view.sketch().note("name", row.x(), row.centerY(), "deque = ?", view.name(Role.MUTED));
    }

    private void drawDeque(Rect row) {
        List<Integer> deque = scene.deque();
        Columns columns = view.columns();
        if (deque.isEmpty()) {
            view.sketch().note("name", row.x(), row.centerY(), TEXT.get("empty"), view.name(Role.MUTED));
            return;
        }
        Rect whole = columns.span(deque.get(0), deque.get(deque.size() - 1) + 1, row.y(), row.height());
        List<Integer> shown = columns.shown().stream().filter(this::isInDeque).toList();
        for (int i = 1; i < shown.size(); i++) {
            if (rank(shown.get(i)) == rank(shown.get(i - 1)) + 1) {
                double from = columns.cell(shown.get(i - 1), 0, 0).right();
                view.sketch()
                        .line(
                                "link" + shown.get(i),
                                from,
                                row.centerY(),
                                columns.cell(shown.get(i), 0, 0).x(),
                                row.centerY(),
                                Role.OLDER,
                                Stroke.SOLID);
            }
        }
        for (int arrival : shown) {
            Rect cell = columns.cell(arrival, row.y(), row.height());
            view.columnCell(
                    "entry" + arrival,
                    cell,
                    fate(arrival).role,
                    Look.TINT,
                    view.words().tape().get(arrival).text());
            view.sketch().comesFrom("entry" + arrival, "bar" + arrival);
            view.coin("entry" + arrival, cell);
        }
        for (Columns.Gap gap : columns.gaps()) {
            int hidden = rank(gap.to()) - rank(gap.from());
            if (hidden > 0) {
                view.hidden(
                        "gap" + columns.gaps().indexOf(gap),
                        Rect.between(gap.left(), row.y(), gap.right(), row.bottom()),
                        hidden,
                        Role.OLDER);
            }
        }
        view.rowName("name", whole, "deque", Role.OLDER);
    }

    private Fate fate(int arrival) {
        if (arrival == scene.newcomer()) {
            return Fate.NEW;
        }
        if (!isInDeque(arrival)) {
            return arrival < scene.first() && leftUnbeaten(arrival) ? Fate.EXPIRED : howDropped(arrival);
        }
        if (arrival == scene.rival()) {
            return scene.rivalLoses() ? Fate.LOSING : Fate.COMPARED;
        }
        return arrival < scene.first() ? Fate.LEAVING : rank(arrival) == 0 ? Fate.FRONT : Fate.KEPT;
    }

    /** Whether an equal value in view can share a window with it. */
    private boolean hasTwin(int arrival) {
        Tape tape = view.words().tape();
        return view
                .columns()
                .shown(arrival - tape.largestWindow() + 1, Math.min(scene.end(), arrival + tape.largestWindow()))
                .stream()
                .anyMatch(other -> other != arrival
                        && tape.get(other).value().equals(tape.get(arrival).value()));
    }

    private Fate howDropped(int arrival) {
        Tape tape = view.words().tape();
        Element dropped = tape.get(arrival);
        return tape.elements().subList(arrival + 1, Math.min(scene.end(), arrival + FURTHEST_RIVAL)).stream()
                .filter(later -> isDroppedBy.test(dropped, later))
                .findFirst()
                .map(rival -> rival.value().equals(dropped.value()) ? Fate.TIED : Fate.BEATEN)
                .orElse(Fate.DROPPED);
    }

    private boolean leftUnbeaten(int arrival) {
        Tape tape = view.words().tape();
        return tape.elements().subList(arrival + 1, tape.endWhenPopped().applyAsInt(arrival)).stream()
                .noneMatch(later -> isDroppedBy.test(tape.get(arrival), later));
    }

    private boolean isInDeque(int arrival) {
        return Collections.binarySearch(scene.deque(), arrival) >= 0;
    }

    /** How many entries are older than an arrival. */
    private int rank(int arrival) {
        int found = Collections.binarySearch(scene.deque(), arrival);
        return found >= 0 ? found : -found - 1;
    }
}
