package swlab.shell.ui.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import swlab.engine.text.Messages;
import swlab.feature.lesson.exercise.Question;
import swlab.shell.ui.kit.Controls;

/** The field, buttons or toggles that one question is answered with. */
final class AnswerInput extends VBox {
    private static final Messages TEXT = Messages.of(AnswerInput.class);

    private final Question question;
    private final Consumer<String> submit;
    private final Consumer<Set<String>> mark;
    private final List<ButtonBase> buttons = new ArrayList<>();
    private final Set<String> picked = new TreeSet<>();
    private final TextField field = Controls.field("answer", TEXT.get("answer"), TEXT.get("answer"));

    AnswerInput(Question question, Consumer<String> submit, Consumer<Set<String>> mark) {
        this.question = question;
        this.submit = submit;
        this.mark = mark;
        getStyleClass().add("answers");
        Button check = Controls.primary("check", TEXT.get("check"), this::confirm);
        switch (question.form()) {
            case TYPE -> {
                field.setOnAction(event -> {
                    event.consume();
                    confirm();
                });
                getChildren().add(Controls.row(Controls.growing(field), check));
            }
            case CHOOSE -> question.options().forEach(option -> getChildren().add(choice(option)));
            case CLICK -> {
                FlowPane toggles = Controls.flow();
                question.options().forEach(option -> toggles.getChildren().add(toggle(option)));
                toggles.getChildren().add(check);
                getChildren().addAll(Controls.text(TEXT.get("click.how"), "muted", "small"), toggles);
            }
        }
    }

    /** Presses an option, counted from 0. */
    void press(int option) {
        if (option >= 0 && option < buttons.size()) {
            buttons.get(option).fire();
        }
    }

    void clicked(String spotKey) {
        List<String> answers =
                question.options().stream().map(Question.Option::answer).toList();
        question.clicked(spotKey).ifPresent(answer -> press(answers.indexOf(answer)));
    }

    /** Hands in what was typed or picked. */
    void confirm() {
        if (question.form() == Question.Form.TYPE) {
            field.requestFocus();
            field.selectAll();
            submit.accept(field.getText());
        } else if (question.form() == Question.Form.CLICK) {
            submit.accept(picked.isEmpty() ? "none" : String.join(" ", picked));
        }
    }

    /** Puts the caret in the field, if there is one. */
    void focus() {
        if (question.form() == Question.Form.TYPE) {
            field.requestFocus();
        }
    }

    private Button choice(Question.Option option) {
        Button button = Controls.button(nextId(), option.label(), () -> submit.accept(option.answer()));
        button.setGraphic(nextKey());
        button.setWrapText(true);
        button.setMinSize(0, USE_PREF_SIZE);
        button.setMaxWidth(Double.MAX_VALUE);
        buttons.add(button);
        return Controls.styled(button, "option");
    }

    private ToggleButton toggle(Question.Option option) {
        ToggleButton toggle = new ToggleButton(option.label());
        toggle.setId(nextId());
        toggle.setMnemonicParsing(false);
        toggle.setGraphic(nextKey());
        toggle.getStyleClass().add("pick");
        toggle.selectedProperty().addListener((property, old, now) -> {
            toggle.setText(now ? "✓ " + option.label() : option.label());
            if (now) {
                picked.add(option.answer());
            } else {
                picked.remove(option.answer());
            }
            mark.accept(picked);
        });
        buttons.add(toggle);
        return toggle;
    }

    /** Letters, because the options themselves are often numbers. */
    static String letter(int option) {
        return Character.toString('A' + option);
    }

    private Label nextKey() {
        return Controls.styled(new Label(letter(buttons.size())), "key");
    }

    private String nextId() {
        return "option-" + (buttons.size() + 1);
    }
}
