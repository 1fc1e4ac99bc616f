package swlab.feature.code.jvm;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import swlab.feature.code.jvm.site.Pair;

/** Finds every use of something that a solution may not use. What is not listed here is refused. */
final class AllowList {
    record Refusal(int line, String what) {}

    private static final Pattern CLASSES = Pattern.compile(String.join(
            "|",
            "\\[.*",
            "java/lang/(Object|Math|StrictMath|String|StringBuilder|StringBuffer|CharSequence|Number|Byte|Short|Integer"
                    + "|Long|Float|Double|Boolean|Character|Void|Comparable|Iterable|Runnable|Cloneable|AutoCloseable"
                    + "|Enum|Record|Throwable)",
            "java/(lang|util)/\\w*(Exception|Error)",
            "java/util/(Abstract|Sequenced|Sorted|Navigable|Array|Linked|Hash|LinkedHash|IdentityHash|Tree|Enum|Priority)?"
                    + "(Collection|List|Set|Map|Queue|Deque)(\\$\\w*Entry)?",
            "java/util/(Arrays|Collections|Objects|Stack|Vector|Hashtable|BitSet|Comparator|Iterator|ListIterator"
                    + "|Enumeration|PrimitiveIterator.*|Optional\\w*|\\w+SummaryStatistics|Random|RandomAccess"
                    + "|SplittableRandom|StringJoiner|StringTokenizer|Scanner|Locale)",
            "java/util/function/\\w+",
            "java/util/stream/((Int|Long|Double|Base)?Stream(\\$Builder)?|Collectors?)",
            "java/util/concurrent/atomic/Atomic(Integer|Long|Boolean|Reference)",
            "java/math/\\w+",
            // A pasted main method often reads standard input, which is empty here.
            "java/io/(Serializable|IOException|BufferedReader|InputStreamReader|BufferedWriter|OutputStreamWriter"
                    + "|StreamTokenizer|BufferedInputStream|BufferedOutputStream)",
            "swlab/window/Window",
            "swlab/aggregation/\\w+",
            Type.getInternalName(Pair.class)));
    private static final Pattern PRINTING =
            Pattern.compile("(print|println|printf|format|append|write|flush|close)\\(.*");
    /** Classes of which only some members are allowed, by name and descriptor. */
    private static final Map<String, Pattern> MEMBERS = Map.of(
            "java/lang/System",
            Pattern.compile(
                    "(out|err|in)L.*|(arraycopy|nanoTime|currentTimeMillis|lineSeparator|identityHashCode)\\(.*"),
            "java/lang/Class",
            Pattern.compile("(desiredAssertionStatus|getSimpleName|getName)\\(.*"),
            "java/io/PrintStream",
            PRINTING,
            "java/io/PrintWriter",
            Pattern.compile(PRINTING + "|<init>\\(Ljava/io/(OutputStream|Writer);.*"));
    /** These start or block threads, or touch the settings of the whole process. */
    private static final Pattern NEVER = Pattern.compile(
            "parallel\\w*|wait|notify|notifyAll|getInteger|getLong|getBoolean|setDefault|resolveConstantDesc");

    private static final Set<String> BOOTSTRAPS = Set.of(
            "java/lang/invoke/LambdaMetafactory",
            "java/lang/invoke/StringConcatFactory",
            "java/lang/runtime/ObjectMethods",
            "java/lang/runtime/SwitchBootstraps");

    private final Map<String, ClassNode> own;
    private final List<Refusal> refusals = new ArrayList<>();
    private int line = 1;

    private AllowList(Map<String, ClassNode> own) {
        this.own = own;
    }

    /** In the order of their lines. */
    static List<Refusal> check(Map<String, ClassNode> classes) {
        AllowList list = new AllowList(classes);
        classes.values().forEach(list::check);
        return list.refusals.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Refusal::line))
                .toList();
    }

    /** Inherited members count as a class's own, so what it inherits from is checked too. */
    private void check(ClassNode type) {
        for (MethodNode method : type.methods) {
            method.instructions.forEach(this::check);
            if ((method.access & Opcodes.ACC_NATIVE) != 0 || (method.name + method.desc).equals("finalize()V")) {
                refuse(type.name, method.name);
            }
        }
        List<String> parents = new ArrayList<>(type.interfaces);
        parents.add(type.superName);
        for (String parent : parents) {
            if (!own.containsKey(parent) && !CLASSES.matcher(parent).matches()) {
                refuse(parent, "<init>");
            }
        }
        // A class in a package could pass for one of the library's.
        if (type.name.contains("/")) {
            refusals.add(new Refusal(1, "package"));
        }
    }

    private void check(AbstractInsnNode instruction) {
        if (instruction instanceof LineNumberNode number) {
            line = number.line;
        } else if (instruction instanceof MethodInsnNode call) {
            check(call.owner, call.name, call.desc);
        } else if (instruction instanceof FieldInsnNode field) {
            check(field.owner, field.name, field.desc);
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            if (!BOOTSTRAPS.contains(dynamic.bsm.getOwner())) {
                refuse(dynamic.bsm.getOwner(), dynamic.bsm.getName());
            }
            for (Object argument : dynamic.bsmArgs) {
                if (argument instanceof Handle reference) {
                    check(reference.getOwner(), reference.getName(), reference.getDesc());
                }
            }
        }
    }

    private void check(String owner, String name, String descriptor) {
        if (hasBody(owner, name, descriptor)) {
            return;
        }
        Pattern members = MEMBERS.get(owner);
        boolean listed = members == null
                ? (own.containsKey(owner) || CLASSES.matcher(owner).matches())
                : members.matcher(name + descriptor).matches();
        if (!listed || (descriptor.startsWith("(") && NEVER.matcher(name).matches())) {
            refuse(owner, name);
        }
    }

    private boolean hasBody(String owner, String name, String descriptor) {
        ClassNode type = own.get(owner);
        return type != null
                && type.methods.stream()
                        .anyMatch(method -> method.name.equals(name)
                                && method.desc.equals(descriptor)
                                && method.instructions.size() > 0);
    }

    private void refuse(String owner, String member) {
        String type = owner.substring(owner.lastIndexOf('/') + 1).replace('$', '.');
        refusals.add(new Refusal(line, member.equals("<init>") ? type : type + "." + member));
    }
}
