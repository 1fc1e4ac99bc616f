package swlab.engine.lane.flattree;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Moment;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.FlatTree;
import swlab.window.FlatTree.Step;
import swlab.window.Trace;

final class FlatTreeLane<A> implements Lane<A, FlatTree<Element, A, Value>> {
    private static final Messages TEXT = Messages.of(FlatTreeLane.class);

    @Override
    public FlatTree<Element, A, Value> create(CountingAggregation<A> meter, Trace trace) {
        return new FlatTree<>(meter, trace);
    }

    @Override
    public FlatTree<Element, A, Value> copy(FlatTree<Element, A, Value> window) {
        return window.copy();
    }

    @Override
    public int cells(FlatTree<Element, A, Value> window) {
        return 2 * window.leaves() - 1;
    }

    @Override
    public int copies(Enum<?> step) {
        return switch ((Step) step) {
            case PUSH_LEAF, POP_LEAF, UPDATE, MOVE, REBUILD -> 1;
            case RESIZE, EVAL_ROOT, EVAL_OLDER, EVAL_NEWER, EVAL_WRAPPED -> 0;
        };
    }

    @Override
    public boolean startsFlip(Enum<?> step) {
        return step == Step.RESIZE;
    }

    @Override
    public Map<String, @Nullable Object> state(Moment<A, FlatTree<Element, A, Value>> moment) {
        FlatTree<Element, A, Value> tree = moment.window();
        List<@Nullable Object> nodes = new ArrayList<>();
        IntStream.range(1, 2 * tree.leaves())
                .forEach(node -> nodes.add(moment.aggregation().json(tree.node(node))));
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        state.put("tree", nodes);
        state.put("head", tree.head());
        state.put("size", tree.size());
        return state;
    }

    @Override
    public Map<String, String> table(Moment<A, FlatTree<Element, A, Value>> moment, boolean expressions) {
        Nodes<A> nodes = new Nodes<>(moment);
        AggregateFormatter<A> words = moment.words();
        List<Integer> used = nodes.used();
        Map<String, String> table = new LinkedHashMap<>();
        table.put(
                "leaves",
                words.items(
                        nodes.leaves(),
                        i -> nodes.count(nodes.leaves() + i) == 0
                                ? "·"
                                : words.show(nodes.aggregate(nodes.leaves() + i))));
        table.put(
                "eval",
                words.items(
                        used.size(),
                        i -> expressions ? nodes.expression(used.get(i)) : words.show(nodes.aggregate(used.get(i)))));
        return table;
    }

    @Override
    public double height() {
        return 4;
    }

    @Override
    public void draw(Moment<A, FlatTree<Element, A, Value>> moment, LaneView<A> view) {
        new TreePicture<>(new Nodes<>(moment), view).draw();
    }

    @Override
    public String caption(Moment<A, FlatTree<Element, A, Value>> moment) {
        Event<A> event = moment.event();
        Nodes<A> nodes = new Nodes<>(moment);
        AggregateFormatter<A> words = moment.words();
        String key = event.step().name();
        return switch ((Step) event.step()) {
            case PUSH_LEAF ->
                TEXT.get(key + (nodes.wrapped() == 1 ? ".wraps" : ""), moment.elementText(), nodes.levels() - 1);
            case POP_LEAF -> TEXT.get(key, moment.elementText(), nodes.levels() - 1);
            case UPDATE -> TEXT.get(key + (nodes.current() == 1 ? ".root" : ""), words.equation(event.combine()));
            case RESIZE ->
                TEXT.get(
                        key + (moment.isPush() ? ".grow" : ".shrink"),
                        Messages.count(moment.before().leaves()),
                        Messages.count(nodes.leaves()));
            case MOVE -> TEXT.get(key, AggregateFormatter.brief(moment.tape().get(nodes.arrival(nodes.current(), 0))));
            case REBUILD -> TEXT.get(key, words.equation(event.combine()));
            case EVAL_ROOT -> TEXT.get(key + (moment.size() == 0 ? ".none" : ""), moment.resultText());
            case EVAL_OLDER, EVAL_NEWER ->
                TEXT.get(
                        key + (nodes.used().size() == 1 ? ".first" : ""),
                        Messages.count(nodes.width(nodes.current())),
                        words.equation(event.combine()));
            case EVAL_WRAPPED -> TEXT.get(key, nodes.used().size(), moment.resultText());
        };
    }

    @Override
    public String summary(Moment<A, FlatTree<Element, A, Value>> moment) {
        Nodes<A> nodes = new Nodes<>(moment);
        boolean wrapped = moment.at(Step.EVAL_WRAPPED);
        int work = moment.event().work() - (wrapped ? nodes.used().size() : 0);
        String key = !nodes.isResized() ? "updated" : moment.isPush() ? "grew" : "shrank";
        return TEXT.get(
                key,
                moment.operationText(),
                AggregateFormatter.combines(work),
                Messages.count(nodes.leaves()),
                TEXT.get(wrapped ? "read.nodes" : "read.root", nodes.used().size()));
    }

    @Override
    public String working(Moment<A, FlatTree<Element, A, Value>> moment) {
        if (moment.at(Step.EVAL_ROOT)) {
            return "";
        }
        Nodes<A> nodes = new Nodes<>(moment);
        List<String> terms = nodes.used().stream()
                .map(node -> moment.words().show(nodes.aggregate(node)))
                .toList();
        return moment.aggregation()
                .expression(terms.size() <= 4 ? terms : List.of(terms.get(0), "…", terms.get(terms.size() - 1)), true);
    }
}
