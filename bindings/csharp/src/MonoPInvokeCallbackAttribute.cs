using System;

namespace CreatureAI
{
    // Marks a method that C calls, for ahead-of-time compilers such as IL2CPP. They know it by its name alone.
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type delegateType)
        {
            DelegateType = delegateType;
        }

        public Type DelegateType { get; }
    }
}
