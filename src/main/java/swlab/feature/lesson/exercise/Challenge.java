package swlab.feature.lesson.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.input.Numbers;
import swlab.engine.input.Token;
import swlab.engine.input.ValueList;
import swlab.engine.input.WindowSize;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.mistake.Mistake;
import swlab.engine.playback.Costs;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Command;
import swlab.engine.scenario.Origin;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Value;
import swlab.feature.lesson.query.PageRun;

/** "Break it": the learner's input replaces the page's own, and is run to see whether it reaches the goal. */
final class Challenge implements Question {
    private static final Messages TEXT = Messages.of(Challenge.class);
    private static final Pattern COST = Pattern.compile("(total )?cost (\\d{1,9})");
    private static final int USUAL_LIMIT = 20;
    private static final int HIGHEST_LIMIT = 200;

    private final PageRun run;
    private final Function<Playback, Feedback> goal;
    private final String example;
    private final int limit;
    private final boolean finite;

    Challenge(PageRun run, Exercise exercise) {
        this.run = run;
        this.goal = goal(exercise.task().text().toLowerCase(Locale.ROOT));
        this.example = exercise.require("example").text();
        this.limit = exercise.find("limit")
                .map(line -> line.read(text -> Numbers.count(text, HIGHEST_LIMIT)))
                .orElse(USUAL_LIMIT);
        this.finite = exercise.find("finite").isPresent();
    }

    @Override
    public Form form() {
        return Form.TYPE;
    }

    @Override
    public Position shown() {
        return run.now();
    }

    @Override
    public boolean locksPicture() {
        return false;
    }

    @Override
    public Position answered() {
        return run.now();
    }

    @Override
    public String prompt() {
        WindowSize window = run.playback().scenario().window();
        return TEXT.get(
                window instanceof WindowSize.Manual
                        ? "break.promptPops"
                        : window instanceof WindowSize.Time ? "break.promptTimes" : "break.prompt",
                limit);
    }

    @Override
    public Feedback judge(String answer) {
        Scenario scenario = run.playback().scenario().withOrigin(Origin.NONE).withBookmarks(Map.of());
        Playback tried = Playback.open(scenario.withCommands(commands(answer)));
        if (finite && tried.operations().elements().stream().anyMatch(element -> !Double.isFinite(element.number()))) {
            throw new BadInput(TEXT.get("break.finite"));
        }
        return goal.apply(tried);
    }

    @Override
    public String solution() {
        return example;
    }

    private List<Command> commands(String answer) {
        List<Token> tokens = ValueList.split(answer).stream()
                .filter(token -> !token.text().equalsIgnoreCase("push"))
                .toList();
        List<Command> commands = new ArrayList<>();
        long values = 0;
        for (Token token : tokens) {
            boolean pop = token.text().equalsIgnoreCase("pop");
            commands.add(pop ? new Command.Pop(1, 0) : new Command.Push(List.of(token), 0));
            values += pop ? 0 : token.count();
            if (values > limit) {
                throw new BadInput(TEXT.get("break.tooMany", limit));
            }
        }
        return commands;
    }

    private static Function<Playback, Feedback> goal(String text) {
        Matcher cost = COST.matcher(text);
        if (cost.matches()) {
            long wanted = Long.parseLong(cost.group(2));
            return cost.group(1) == null ? tried -> worstCost(tried, wanted) : tried -> totalCost(tried, wanted);
        }
        // An algorithm that is no more than the wrong choice for some numbers is caught by any wrong result.
        if (text.equals("result")
                || Stream.of(Mistake.values()).anyMatch(each -> each.id().equals(text) && !each.changesCode())) {
            return Challenge::wrongResult;
        }
        if (Stream.of(Mistake.values()).noneMatch(mistake -> mistake.id().equals(text))) {
            throw new BadInput(TEXT.get("badGoal", BadInput.quote(text)));
        }
        return tried -> BugHunt.judge(tried, Mistake.parse(text));
    }

    private static Feedback worstCost(Playback tried, long wanted) {
        Costs costs = tried.runs().get(0).costs();
        IntUnaryOperator cost =
                number -> Math.max(costs.work(number), costs.evals().get(number));
        int worst = IntStream.rangeClosed(0, tried.operations().count())
                .reduce(0, (best, other) -> cost.applyAsInt(other) > cost.applyAsInt(best) ? other : best);
        int reached = cost.applyAsInt(worst);
        return verdict(reached >= wanted, TEXT.get("break.cost", reached, wanted), tried, worst);
    }

    private static Feedback totalCost(Playback tried, long wanted) {
        LaneFrame<?> end = tried.frame(tried.end()).lanes().get(0);
        long reached = end.workSoFar() + end.evalsSoFar();
        return verdict(reached >= wanted, TEXT.get("break.total", reached, wanted), tried, end.operation());
    }

    private static Feedback wrongResult(Playback tried) {
        for (int number = 1; number <= tried.operations().count(); number++) {
            Value result = tried.frame(Position.after(number)).lanes().get(0).result();
            Value truth = PageRun.truth(tried, number);
            if (tried.judge(number, result, truth).isWrong()) {
                String text =
                        TEXT.get("break.wrong", AggregateFormatter.result(result), AggregateFormatter.result(truth));
                return verdict(true, text, tried, number);
            }
        }
        return verdict(
                false,
                TEXT.get("break.allRight", tried.runs().get(0).title()),
                tried,
                tried.operations().count());
    }

    private static Feedback verdict(boolean right, String text, Playback tried, int operations) {
        return new Feedback(right, text, null, new PageRun(tried, Position.after(operations)));
    }
}
