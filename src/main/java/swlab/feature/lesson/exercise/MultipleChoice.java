package swlab.feature.lesson.exercise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;

/** A question of understanding, with the author's own reply to each wrong option. The seed shuffles the options. */
final class MultipleChoice implements Question {
    private final Position position;
    private final String right;
    private final Map<String, String> replies = new LinkedHashMap<>();
    private final List<Option> options = new ArrayList<>();

    MultipleChoice(Exercise exercise, Position position, long seed, Function<BlockLine, String> plain) {
        this.position = position;
        this.right = plain.apply(exercise.require("right"));
        exercise.require("wrong");
        for (BlockLine wrong : exercise.all("wrong")) {
            String[] parts = wrong.text().split("\\s\\|\\s", 2);
            String option = plain.apply(wrong.withText(parts[0]));
            String reply = parts.length > 1 ? plain.apply(wrong.withText(parts[1])) : "";
            if (option.equals(right) || replies.put(option, reply) != null) {
                throw wrong.complaint(Messages.of(MultipleChoice.class).get("sameOption"));
            }
        }
        Stream.concat(Stream.of(right), replies.keySet().stream()).forEach(text -> options.add(new Option(text, text)));
        Collections.shuffle(options, new Random(seed));
    }

    @Override
    public Form form() {
        return Form.CHOOSE;
    }

    @Override
    public Position shown() {
        return position;
    }

    @Override
    public boolean locksPicture() {
        return false;
    }

    @Override
    public Position answered() {
        return position;
    }

    @Override
    public List<Option> options() {
        return options;
    }

    @Override
    public Feedback judge(String answer) {
        return answer.equals(right) ? Feedback.right("") : Feedback.wrong(replies.getOrDefault(answer, ""));
    }

    @Override
    public String solution() {
        return right;
    }
}
