package swlab.engine.lane.twostacklite;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Moment;
import swlab.engine.lane.ring.RingPicture;
import swlab.engine.lane.ring.RingScene;
import swlab.engine.lane.ring.RingScene.Marker;
import swlab.engine.lane.ring.RingScene.Part;
import swlab.engine.lane.ring.RingScene.Region;
import swlab.engine.picture.Role;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Trace;
import swlab.window.TwoStackLite;
import swlab.window.TwoStackLite.Step;

final class TwoStackLiteLane<A> implements Lane<A, TwoStackLite<Element, A, Value>> {
    private static final Messages TEXT = Messages.of(TwoStackLiteLane.class);

    @Override
    public TwoStackLite<Element, A, Value> create(CountingAggregation<A> meter, Trace trace) {
        return new TwoStackLite<>(meter, trace);
    }

    @Override
    public TwoStackLite<Element, A, Value> copy(TwoStackLite<Element, A, Value> window) {
        return window.copy();
    }

    @Override
    public int cells(TwoStackLite<Element, A, Value> window) {
        return window.size() + 1;
    }

    @Override
    public int copies(Enum<?> step) {
        return step == Step.PUSH_VALUE || step == Step.PUSH_COMBINE || step == Step.FLIP_SLOT || step == Step.FLIP_END
                ? 1
                : 0;
    }

    @Override
    public boolean startsFlip(Enum<?> step) {
        return step == Step.FLIP_START;
    }

    @Override
    public int coins(TwoStackLite<Element, A, Value> window) {
        return window.waiting();
    }

    @Override
    public Map<String, @Nullable Object> state(Moment<A, TwoStackLite<Element, A, Value>> moment) {
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        state.put("ring", scene(moment).json(moment.aggregation()));
        state.put("f", front(moment));
        state.put("b", boundary(moment));
        state.put("e", moment.end());
        state.put("back", moment.aggregation().json(moment.window().back()));
        return state;
    }

    @Override
    public Map<String, String> table(Moment<A, TwoStackLite<Element, A, Value>> moment, boolean expressions) {
        RingScene<A> scene = scene(moment);
        Map<String, String> table = new LinkedHashMap<>();
        table.put("ring[F,B)", scene.list(moment.words(), front(moment), boundary(moment), expressions));
        table.put("ring[B,E)", scene.list(moment.words(), boundary(moment), moment.end(), expressions));
        return table;
    }

    @Override
    public List<Integer> focus(Moment<A, TwoStackLite<Element, A, Value>> moment) {
        int split = isFlipping(moment) ? flippedFrom(moment) : boundary(moment);
        return List.of(split, split - 1);
    }

    @Override
    public double height() {
        return 3.6;
    }

    @Override
    public void draw(Moment<A, TwoStackLite<Element, A, Value>> moment, LaneView<A> view) {
        new RingPicture<>(view, scene(moment))
                .draw(boundary(moment), isFlipping(moment) ? flippedFrom(moment) : moment.end());
    }

    @Override
    public String caption(Moment<A, TwoStackLite<Element, A, Value>> moment) {
        Event<A> event = moment.event();
        AggregateFormatter<A> words = moment.words();
        String key = event.step().name();
        return switch ((Step) event.step()) {
            case PUSH_VALUE, POP_FRONT, FLIP_END -> TEXT.get(key, moment.elementText());
            case PUSH_COMBINE -> TEXT.get(key, words.equation(event.combine()));
            case POP_CHECK -> TEXT.get(key + (event.holds() ? ".raw" : ".ready"), moment.elementText());
            case FLIP_START -> TEXT.get(key, flipped(moment));
            case FLIP_SLOT -> TEXT.get(key, flipped(moment), words.equation(event.combine()));
            case EVAL -> TEXT.get(key + parts(moment), words.equation(event.combine()));
        };
    }

    @Override
    public String summary(Moment<A, TwoStackLite<Element, A, Value>> moment) {
        if (moment.isPush()) {
            return TEXT.get(
                    "pushed",
                    moment.elementText(),
                    moment.words().equation(moment.events().get(1).combine()));
        }
        return TEXT.get(
                moment.events().get(0).holds() ? "flipped" : "popped",
                moment.elementText(),
                Messages.count(moment.size() + 1),
                AggregateFormatter.combines(moment.size()));
    }

    @Override
    public String working(Moment<A, TwoStackLite<Element, A, Value>> moment) {
        return moment.words().operands(moment.event().combine());
    }

    private RingScene<A> scene(Moment<A, TwoStackLite<Element, A, Value>> moment) {
        int front = front(moment);
        int boundary = boundary(moment);
        int end = moment.end();
        List<Marker> markers = List.of(
                new Marker("F", front, Role.OLDER),
                new Marker("B", boundary, Role.NEWER),
                new Marker("E", end, Role.PLAIN));
        if (isFlipping(moment)) {
            int split = flippedFrom(moment);
            List<Region> regions = List.of(
                    Region.raw(front, split, Role.NEWER, TEXT.get("region.raw")),
                    new Region(split, end, end, Role.OLDER, TEXT.get("region.finished")));
            return new RingScene<>(moment.window()::slot, regions, markers, end, null, null, List.of(split));
        }
        boolean pushing = moment.at(Step.PUSH_VALUE);
        return new RingScene<>(
                moment.window()::slot,
                List.of(
                        new Region(front, boundary, boundary, Role.OLDER, TEXT.get("region.finished")),
                        Region.raw(boundary, end, Role.NEWER, TEXT.get("region.raw"))),
                markers,
                boundary,
                new Part<>(
                        moment.window().back(),
                        boundary,
                        end - (pushing ? 1 : 0),
                        moment.at(Step.PUSH_COMBINE, Step.EVAL)),
                null,
                pushing
                        ? List.of(end - 1)
                        : moment.at(Step.POP_CHECK) || (moment.at(Step.EVAL) && front < boundary)
                                ? List.of(front)
                                : List.of());
    }

    private int front(Moment<A, TwoStackLite<Element, A, Value>> moment) {
        return moment.end() - moment.window().size();
    }

    private int boundary(Moment<A, TwoStackLite<Element, A, Value>> moment) {
        return (int) moment.window().boundary();
    }

    private boolean isFlipping(Moment<A, ?> moment) {
        return moment.at(Step.FLIP_START, Step.FLIP_SLOT);
    }

    /** The slot that the flip has come to. */
    private int flippedFrom(Moment<A, ?> moment) {
        return moment.end() - 1 - moment.event().work();
    }

    private String flipped(Moment<A, ?> moment) {
        return AggregateFormatter.brief(moment.tape().get(flippedFrom(moment)));
    }

    private String parts(Moment<A, TwoStackLite<Element, A, Value>> moment) {
        int newer = moment.window().waiting();
        return moment.size() == 0 ? ".none" : newer == 0 ? ".older" : newer == moment.size() ? ".newer" : ".both";
    }
}
