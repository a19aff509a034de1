using System;
using System.Runtime.InteropServices;

namespace CreatureAI
{
    /// <summary>The library refused a call, which changed nothing. The message names the cause.</summary>
    public sealed class CaiException : Exception
    {
        internal CaiException(CaiResultCode result, string message)
            : base(message)
        {
            Result = result;
        }

        internal unsafe CaiException(CaiResultCode result, byte* message)
            : this(result, Marshal.PtrToStringUTF8((IntPtr)message))
        {
        }

        /// <summary>What the C function returned.</summary>
        public CaiResultCode Result { get; }
    }
}
