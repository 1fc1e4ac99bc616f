package swlab.engine.playback.stage;

import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.lane.Sizes;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.text.Messages;

/** Shares a stage out among any number of lanes. Those chosen last get a picture; each of the others gets one line. */
final class FoldedLanes {
    private static final Messages TEXT = Messages.of(FoldedLanes.class);
    private static final int MOST_OPEN = 3;

    /** Below this many ems of height, two pictures are better than three. */
    private static final double ROOM_FOR_THREE = 30;

    /** Pictures give way to lines rather than have less than this share of the text size that the viewer asked for. */
    private static final double LEAST_SHARE = 0.65;

    private static final double ROW_EMS = 27;

    private final Frame frame;
    private final ViewOptions options;
    private final List<LaneFrame<?>> open;
    private final List<LaneFrame<?>> folded;
    private final Rect bounds;
    private final double size;
    private final int across;

    private FoldedLanes(Frame frame, ViewOptions options, Rect bounds, int mostOpen) {
        this.frame = frame;
        this.options = options;
        this.bounds = bounds;
        int count = frame.lanes().size();
        this.size = Sizes.of(bounds.width(), bounds.height(), 2, options).small();
        this.across = (int) Math.max(count > 7 ? 2 : 1, Math.min(3, bounds.width() / (ROW_EMS * size)));
        int most = count <= MOST_OPEN || bounds.height() - height(count - MOST_OPEN) >= ROOM_FOR_THREE * size
                ? MOST_OPEN
                : 2;
        Set<Integer> chosen = Stream.concat(
                        options.chosenLanes().stream(),
                        IntStream.range(0, count).boxed())
                .filter(lane -> lane < count)
                .distinct()
                .limit(Math.min(most, mostOpen))
                .collect(Collectors.toSet());
        this.open = lanes(chosen::contains);
        this.folded = lanes(lane -> !chosen.contains(lane));
    }

    static FoldedLanes of(Frame frame, ViewOptions options, Rect bounds) {
        return new FoldedLanes(frame, options, bounds, MOST_OPEN);
    }

    /** Opens only as many lanes as can be read, because one clear picture is better than several tiny ones. */
    static FoldedLanes legible(Frame frame, ViewOptions options, Rect bounds) {
        FoldedLanes lanes = of(frame, options, bounds);
        while (lanes.open.size() > 1 && !lanes.isLegible()) {
            lanes = new FoldedLanes(frame, options, bounds, lanes.open.size() - 1);
        }
        return lanes;
    }

    private boolean isLegible() {
        Sizes sizes = Sizes.of(bounds.width(), above().height(), open.size(), options);
        return sizes.isProjected()
                ? new StageColumns(open(), options, sizes, Stage.inside(above())).areReadable()
                : options.large() || sizes.small() >= LEAST_SHARE * Sizes.USUAL_SMALL * options.textScale();
    }

    /** The frame with only the lanes that get a picture. */
    Frame open() {
        return new Frame(frame.playback(), frame.position(), frame.operation(), open, frame.exact());
    }

    /** The room that is left for those. */
    Rect above() {
        return new Rect(bounds.x(), bounds.y(), bounds.width(), bounds.height() - height(folded.size()));
    }

    void draw(Sketch sketch) {
        Rect rows = Rect.between(bounds.x(), above().bottom(), bounds.right(), bounds.bottom())
                .inset(Math.min(24, bounds.width() * 0.02) - 3, 0);
        int columns = Math.min(across, folded.size());
        for (int i = 0; i < folded.size(); i++) {
            double width = rows.width() / columns;
            double height = rows.height() / lines(folded.size());
            int line = i / columns;
            Rect row = new Rect(rows.x() + i % columns * width, rows.y() + line * height, width, height).inset(3, 1.5);
            drawRow(sketch.part(folded.get(i).algorithm().id() + ":row", row), folded.get(i));
        }
    }

    private void drawRow(Sketch sketch, LaneFrame<?> lane) {
        Rect row = sketch.area().inset(8, 0);
        Card card = Card.ofResult(frame, lane, options.hideResult());
        String work = lane.algorithm().work(lane.workSoFar() + lane.evalsSoFar());
        String sign = card.remarks().isEmpty() || card.remarks().get(0).charAt(1) != ' '
                ? ""
                : " " + card.remarks().get(0).charAt(0);
        sketch.box("box", sketch.area(), Role.MUTED, Look.WASH);
        double third = row.width() / 3;
        double side = Math.min(third, frame.playback().mayRound() ? row.width() * 0.26 : third);
        Pen figure = Pen.mono(size * 1.1, card.role()).right();
        Pen small = Pen.sans(size, Role.MUTED).right();
        Pen bold = Pen.bold(size, Role.PLAIN);
        double title = Math.min(bold.width(card.title()) + 1, row.width() * 0.42);
        side = Math.max(
                side, Math.min(small.width(work) + 1, row.width() - title - figure.width(card.figure() + sign) - 16));
        sketch.label("title", new Rect(row.x(), row.y(), title, row.height()), bold, card.title());
        sketch.label(
                "result",
                Rect.between(row.x() + title + 8, row.y(), row.right() - side - 6, row.bottom()),
                figure,
                card.figure() + sign);
        sketch.label(
                "cost",
                new Rect(row.right() - side, row.y(), side, row.height()),
                small,
                work,
                Messages.count(lane.workSoFar() + lane.evalsSoFar()));
        String remark = card.remarks().isEmpty() ? "" : " " + card.remarks().get(0);
        sketch.spot("box", sketch.area(), TEXT.get("folded", card.title(), card.figure() + remark, work));
    }

    private List<LaneFrame<?>> lanes(IntPredicate wanted) {
        return IntStream.range(0, frame.lanes().size())
                .filter(wanted)
                .<LaneFrame<?>>mapToObj(frame.lanes()::get)
                .toList();
    }

    private int lines(int rows) {
        return (rows + across - 1) / across;
    }

    private double height(int rows) {
        return Math.min(bounds.height() * 0.35, lines(rows) * size * 1.9);
    }
}
