package swlab.engine.scenario;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import swlab.engine.input.Token;
import swlab.engine.value.NumberType;

/** Writes a scenario as text that {@link ScenarioReader} reads back to the same run. */
public final class ScenarioWriter {
    private static final int VALUES_PER_LINE = 20;

    private ScenarioWriter() {}

    public static String write(Scenario scenario) {
        StringJoiner lines = new StringJoiner("\n", "", "\n");
        lines.add("swlab " + ScenarioReader.VERSION);
        if (!scenario.title().isBlank()) {
            lines.add("title " + name(scenario.title()));
        }
        lines.add("algorithms " + String.join(" ", scenario.algorithms()));
        lines.add("aggregation " + scenario.aggregation());
        scenario.formulas().forEach(formula -> lines.add("formula " + formula));
        if (scenario.numbers() != NumberType.DOUBLE) {
            lines.add("numbers " + scenario.numbers().id());
        }
        lines.add("window " + scenario.window().text());
        if (scenario.stage() != StageContent.LANES) {
            lines.add("stage " + scenario.stage().id());
        }
        scenario.commands().forEach(command -> write(command, lines));
        scenario.bookmarks().forEach((at, name) -> lines.add(("bookmark " + at + " " + name(name)).strip()));
        return lines.toString();
    }

    private static void write(Command command, StringJoiner lines) {
        if (command instanceof Command.Push push) {
            List<Token> tokens = push.tokens();
            for (int from = 0; from < tokens.size(); from += VALUES_PER_LINE) {
                List<Token> part = tokens.subList(from, Math.min(tokens.size(), from + VALUES_PER_LINE));
                lines.add(part.stream().map(Token::written).collect(Collectors.joining(" ", "push ", "")));
            }
        } else if (command instanceof Command.Pop pop) {
            lines.add(pop.count() == Command.Pop.ALL ? "pop all" : pop.count() == 1 ? "pop" : "pop x" + pop.count());
        } else if (command instanceof Command.Generate generate) {
            lines.add("generate " + generate.shape().id() + " " + generate.count() + " seed " + generate.seed());
        } else if (command instanceof Command.Comment comment) {
            lines.add(("# " + comment.text()).strip());
        }
    }

    private static String name(String text) {
        String line = text.replaceAll("\\R", " ").strip();
        return new Token(line, line.matches(".*[#\"].*|[:=].*"), "").written();
    }
}
