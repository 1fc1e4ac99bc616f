package swlab.engine.lane.flattree;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.CombineMoves;
import swlab.engine.lane.CombineMoves.Part;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.picture.Motion.Cue;
import swlab.engine.picture.Role;
import swlab.engine.text.Messages;

public final class FlatTreeLane<A> extends Lane<A> {
    private static final Messages TEXT = Messages.of(FlatTreeLane.class);

    @Override
    public int copies(String step) {
        return switch (step) {
            case "PUSH_LEAF", "POP_LEAF", "UPDATE", "MOVE", "REBUILD" -> 1;
            default -> 0;
        };
    }

    @Override
    public boolean startsFlip(String step) {
        return step.equals("RESIZE");
    }

    @Override
    public Map<String, String> table(Step<A> step, boolean expressions) {
        TreeNodes<A> nodes = new TreeNodes<>(step);
        AggregateFormatter<A> words = step.words();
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
    public void draw(Step<A> step, LaneView<A> view) {
        TreeNodes<A> nodes = new TreeNodes<>(step);
        TreePicture<A> picture = new TreePicture<>(nodes, view);
        picture.draw();
        int node = nodes.current();
        if (step.at("UPDATE", "REBUILD")) {
            CombineMoves.play(
                    step,
                    view,
                    picture.part(2 * node),
                    picture.part(2 * node + 1),
                    picture.part(node),
                    picture.key(node));
        } else if (step.at("EVAL_OLDER", "EVAL_NEWER")) {
            Part soFar = Part.aggregate(null, Role.ANSWER);
            CombineMoves.play(step, view, nodes.used().size() > 1 ? soFar : Part.nothing(), picture.part(node), soFar);
            view.sketch().cue(picture.key(node), new Cue(0, CombineMoves.START));
        }
    }

    @Override
    public String caption(Step<A> step) {
        Event<A> event = step.event();
        TreeNodes<A> nodes = new TreeNodes<>(step);
        AggregateFormatter<A> words = step.words();
        String key = event.name();
        return switch (event.name()) {
            case "PUSH_LEAF" ->
                TEXT.get(key + (nodes.wrapped() == 1 ? ".wraps" : ""), step.elementText(), nodes.levels() - 1);
            case "POP_LEAF" -> TEXT.get(key, step.elementText(), nodes.levels() - 1);
            case "UPDATE" -> TEXT.get(key + (nodes.current() == 1 ? ".root" : ""), words.equation(event.combine()));
            case "RESIZE" ->
                TEXT.get(
                        key + (step.isPush() ? ".grow" : ".shrink"),
                        Messages.count(step.isPush() ? nodes.leaves() / 2 : nodes.leaves() * 2),
                        Messages.count(nodes.leaves()));
            case "MOVE" -> TEXT.get(key, AggregateFormatter.brief(step.tape().get(nodes.arrival(nodes.current(), 0))));
            case "REBUILD" -> TEXT.get(key, words.equation(event.combine()));
            case "EVAL_ROOT" -> TEXT.get(key + (step.size() == 0 ? ".none" : ""), step.resultText());
            case "EVAL_OLDER", "EVAL_NEWER" ->
                TEXT.get(
                        key + (nodes.used().size() == 1 ? ".first" : ""),
                        Messages.count(nodes.width(nodes.current())),
                        words.equation(event.combine()));
            case "EVAL_WRAPPED" -> TEXT.get(key, nodes.used().size(), step.resultText());
            default -> super.caption(step);
        };
    }

    @Override
    public String summary(Step<A> step) {
        TreeNodes<A> nodes = new TreeNodes<>(step);
        boolean wrapped = step.at("EVAL_WRAPPED");
        int work = step.event().work() - (wrapped ? nodes.used().size() : 0);
        String key = !nodes.isResized() ? "updated" : step.isPush() ? "grew" : "shrank";
        return TEXT.get(
                key,
                step.operationText(),
                AggregateFormatter.combines(work),
                Messages.count(nodes.leaves()),
                TEXT.get(wrapped ? "read.nodes" : "read.root", nodes.used().size()));
    }

    @Override
    public String working(Step<A> step) {
        if (step.at("EVAL_ROOT")) {
            return "";
        }
        TreeNodes<A> nodes = new TreeNodes<>(step);
        List<String> terms = nodes.used().stream()
                .map(node -> step.words().show(nodes.aggregate(node)))
                .toList();
        return step.aggregation()
                .expression(terms.size() <= 4 ? terms : List.of(terms.get(0), "…", terms.get(terms.size() - 1)), true);
    }
}
