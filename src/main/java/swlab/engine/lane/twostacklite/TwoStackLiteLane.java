package swlab.engine.lane.twostacklite;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Cells;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.lane.ring.RingPicture;
import swlab.engine.lane.ring.RingScene;
import swlab.engine.lane.ring.RingScene.Marker;
import swlab.engine.lane.ring.RingScene.Part;
import swlab.engine.lane.ring.RingScene.Region;
import swlab.engine.picture.Role;
import swlab.engine.text.Messages;

public final class TwoStackLiteLane<A> extends Lane<A> {
    private static final Messages TEXT = Messages.of(TwoStackLiteLane.class);

    @Override
    public int copies(String step) {
        return step.equals("PUSH_VALUE")
                        || step.equals("PUSH_COMBINE")
                        || step.equals("FLIP_SLOT")
                        || step.equals("FLIP_END")
                ? 1
                : 0;
    }

    @Override
    public boolean startsFlip(String step) {
        return step.equals("FLIP_START");
    }

    @Override
    public int coins(Cells<?, ?> cells) {
        return cells.of("e") - cells.of("b");
    }

    @Override
    public Map<String, String> table(Step<A> step, boolean expressions) {
        RingScene<A> scene = scene(step);
        Map<String, String> table = new LinkedHashMap<>();
        table.put("ring[F,B)", scene.list(step.words(), front(step), boundary(step), expressions));
        table.put("ring[B,E)", scene.list(step.words(), boundary(step), step.end(), expressions));
        return table;
    }

    @Override
    public List<Integer> focus(Step<A> step) {
        int split = isFlipping(step) ? flippedFrom(step) : boundary(step);
        return List.of(split, split - 1);
    }

    @Override
    public boolean holdsLeaving(Step<A> step) {
        return front(step) < step.first();
    }

    @Override
    public boolean hasAggregatesInColumns() {
        return true;
    }

    @Override
    public double height() {
        return 3.6;
    }

    @Override
    public void draw(Step<A> step, LaneView<A> view) {
        new RingPicture<>(view, scene(step)).draw(step, true);
    }

    @Override
    public String caption(Step<A> step) {
        Event<A> event = step.event();
        AggregateFormatter<A> words = step.words();
        String key = event.name();
        return switch (event.name()) {
            case "PUSH_VALUE", "POP_FRONT", "FLIP_END" -> TEXT.get(key, step.elementText());
            case "PUSH_COMBINE" -> TEXT.get(key, words.equation(event.combine()));
            case "POP_CHECK" -> TEXT.get(key + (event.holds() ? ".raw" : ".ready"), step.elementText());
            case "FLIP_START" -> TEXT.get(key, flipped(step));
            case "FLIP_SLOT" -> TEXT.get(key, flipped(step), words.equation(event.combine()));
            case "EVAL" -> TEXT.get(key + parts(step), words.equation(event.combine()));
            default -> super.caption(step);
        };
    }

    @Override
    public String summary(Step<A> step) {
        if (step.isPush()) {
            return TEXT.get(
                    "pushed",
                    step.elementText(),
                    step.words().equation(step.events().get(1).combine()));
        }
        return TEXT.get(
                step.events().get(0).holds() ? "flipped" : "popped",
                step.elementText(),
                Messages.count(step.size() + 1),
                AggregateFormatter.combines(step.size()));
    }

    private RingScene<A> scene(Step<A> step) {
        int front = front(step);
        int boundary = boundary(step);
        int end = step.end();
        List<Marker> markers = List.of(
                new Marker("F", TEXT.get("marker.F"), front, Role.OLDER),
                new Marker("B", TEXT.get("marker.B"), boundary, Role.NEWER),
                new Marker("E", TEXT.get("marker.E"), end, Role.PLAIN));
        if (isFlipping(step)) {
            int split = flippedFrom(step);
            List<Region> regions = List.of(
                    Region.raw(front, split, Role.NEWER, TEXT.get("region.raw")),
                    new Region(split, end, end, Role.OLDER, TEXT.get("region.finished")));
            return new RingScene<>(RingScene.slots(step.state()), regions, markers, end, null, null, List.of(split));
        }
        boolean pushing = step.at("PUSH_VALUE");
        return new RingScene<>(
                RingScene.slots(step.state()),
                List.of(
                        new Region(front, boundary, boundary, Role.OLDER, TEXT.get("region.finished")),
                        Region.raw(boundary, end, Role.NEWER, TEXT.get("region.new"))),
                markers,
                boundary,
                new Part<>(
                        step.state().aggregate("back"),
                        boundary,
                        end - (pushing ? 1 : 0),
                        step.at("PUSH_COMBINE", "EVAL")),
                null,
                pushing
                        ? List.of(end - 1)
                        : step.at("POP_CHECK") || (step.at("EVAL") && front < boundary) ? List.of(front) : List.of());
    }

    private int front(Step<A> step) {
        return step.state().index("f");
    }

    private int boundary(Step<A> step) {
        return step.state().index("b");
    }

    private boolean isFlipping(Step<A> step) {
        return step.at("FLIP_START", "FLIP_SLOT");
    }

    /** The slot that the flip has come to. */
    private int flippedFrom(Step<A> step) {
        return step.end() - 1 - step.event().work();
    }

    private String flipped(Step<A> step) {
        return AggregateFormatter.brief(step.tape().get(flippedFrom(step)));
    }

    private String parts(Step<A> step) {
        int newer = step.end() - boundary(step);
        return step.size() == 0 ? ".none" : newer == 0 ? ".older" : newer == step.size() ? ".newer" : ".both";
    }
}
