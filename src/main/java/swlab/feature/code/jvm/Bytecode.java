package swlab.feature.code.jvm;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;

/** Writes the instructions of one probe. They never jump, so the method's stack map frames stay true. */
final class Bytecode {
    static final Type OBJECT = Type.getType(Object.class);

    /** A local variable. */
    record Slot(int index, Type type) {}

    private final MethodNode buffer = new MethodNode();
    final GeneratorAdapter code = new GeneratorAdapter(buffer, Opcodes.ACC_STATIC, "probe", "()V");

    /** The first real instruction from here on. */
    static AbstractInsnNode real(AbstractInsnNode from) {
        AbstractInsnNode at = from;
        while (at.getOpcode() < 0 && at.getNext() != null) {
            at = at.getNext();
        }
        return at;
    }

    Bytecode number(int value) {
        code.push(value);
        return this;
    }

    Bytecode text(String value) {
        code.push(value);
        return this;
    }

    Bytecode load(Slot slot) {
        buffer.visitVarInsn(slot.type().getOpcode(Opcodes.ILOAD), slot.index());
        return this;
    }

    Bytecode store(Slot slot) {
        buffer.visitVarInsn(slot.type().getOpcode(Opcodes.ISTORE), slot.index());
        return this;
    }

    /** Pushes an array of the variables' values. */
    Bytecode array(List<Slot> slots) {
        number(slots.size()).code.newArray(OBJECT);
        for (int at = 0; at < slots.size(); at++) {
            code.dup();
            number(at).load(slots.get(at));
            code.valueOf(slots.get(at).type());
            code.arrayStore(OBJECT);
        }
        return this;
    }

    Bytecode call(Class<?> owner, String name, String descriptor) {
        buffer.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, descriptor, false);
        return this;
    }

    InsnList instructions() {
        return buffer.instructions;
    }

    /** A frame names an object that is being made by the place of its NEW, so nothing may come in front of that. */
    void insertAt(MethodNode method, AbstractInsnNode instruction) {
        if (instruction.getOpcode() == Opcodes.NEW) {
            method.instructions.insert(instruction, instructions());
        } else {
            method.instructions.insertBefore(instruction, instructions());
        }
    }
}
